import { UnderstudyError } from '../runtime/errors.ts';
import { LIMITS, megabytes } from './limits.ts';
import type { Source } from './options.ts';

/** `notes.csv, line 3: the reason.` */
export function locate({ file, line, record }: Source, reason: string): string {
  const place = line !== undefined ? `, line ${line}` : record !== undefined ? `, record ${record}` : '';
  return `${file}${place}: ${reason}.`;
}

/** A file or record that cannot be taken. The reason never quotes it, and so never repeats a library's message. */
export class BadInput extends UnderstudyError {
  readonly source: Source;

  constructor(source: Source, code: string, reason: string) {
    const { file, line, record } = source;
    super(code, locate(source, reason), { file, reason, ...(line && { line }), ...(record && { record }) });
    this.source = source;
  }
}

export function tooLarge(source: Source, what: string): BadInput {
  return new BadInput(source, 'too-large', `${what} is over the limit of ${megabytes(LIMITS.recordBytes)}`);
}

/** Gives a bad record as a value, so that a reader can yield it and go on to the next. */
export function attempt<T>(read: () => T): T | BadInput {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}
