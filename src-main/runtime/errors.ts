export type ErrorDetails = Record<string, string | number>;

/**
 * A failure or refusal that the user can act on. The message is one clear English sentence and never quotes a note.
 * The window translates by `code`, filling in `details`.
 */
export class UnderstudyError extends Error {
  readonly code: string;
  readonly details: ErrorDetails;

  constructor(code: string, message: string, details: ErrorDetails = {}) {
    super(message);
    this.name = new.target.name;
    this.code = code;
    this.details = details;
  }
}

/** The command was typed wrongly: exit code 2. */
export class UsageError extends UnderstudyError {
  constructor(message: string) {
    super('usage', message);
  }
}
