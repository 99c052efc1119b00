// Tolerant access to parsed JSON: whatever has another shape than expected reads as absent.

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const object = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** A lone value counts as a list of one. */
export const list = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];

export const objects = (value: unknown): JsonObject[] => list(value).filter(isObject);

export const string = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** An id, a label or a date, which may be written as a number. */
export const scalar = (value: unknown): string | undefined =>
  typeof value === 'number' ? String(value) : string(value) || undefined;

/** An offset, which some tools put in quotes. Anything else is NaN, for the check of spans to refuse. */
export const offset = (value: unknown): number =>
  typeof value === 'number' ? value : /^-?\d+$/.test(string(value)?.trim() ?? '') ? Number(value) : NaN;
