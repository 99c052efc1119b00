import type { ErrorDetails } from '../../../src-main/runtime/errors.ts';

/** Sentences by error code. */
export type Wording = Record<string, string | ((details: ErrorDetails) => string)>;

export function sentence(wording: Wording, code: string, details: ErrorDetails): string | undefined {
  const found = Object.hasOwn(wording, code) ? wording[code] : undefined;
  return typeof found === 'function' ? found(details) : found;
}
