const MEGABYTE = 1024 * 1024;

/** Each is well above real use, and is stated in docs/formats.md. */
export const LIMITS = {
  /** UTF-16 units in one note: some 3,000 pages. */
  noteLength: 10_000_000,
  /** Bytes in anything that has to be held whole: one line, record, message or document. */
  recordBytes: 64 * MEGABYTE,
  entitiesPerNote: 500_000,
  labelLength: 200,
  idLength: 1000,
};

export const megabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;
