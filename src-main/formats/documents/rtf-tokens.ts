import { Tokenize } from 'rtf-stream-parser';

export interface RtfToken {
  /** An index into `TOKEN_KINDS`. */
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

export const TOKEN_KINDS = ['open', 'close', 'control', 'text'] as const;

/** Stands for a line end in the source, which means nothing. */
export const SOURCE_LINE_END = 'zzline';

/**
 * Takes out what the tokeniser handles badly: it allocates whatever `\bin` claims, prints a complaint about a bad
 * hexadecimal escape, and copies a run of text once for each of its lines, which takes minutes for a picture.
 */
function prepare(rtf: string): string {
  const trouble = /\\bin(\d+) ?|\\'(?![\da-fA-F]{2})|\\[\\\r\n]|[\r\n]+/g;
  const pieces: string[] = [];
  let from = 0;
  for (let match = trouble.exec(rtf); match; match = trouble.exec(rtf)) {
    if (/^\\[\\\r\n]/.test(match[0])) continue;
    pieces.push(rtf.slice(from, match.index), `\\${SOURCE_LINE_END} `);
    from = trouble.lastIndex = Math.min(rtf.length, trouble.lastIndex + Number(match[1] ?? 0));
  }
  return pieces.join('') + rtf.slice(from);
}

export function* rtfTokens(bytes: Buffer): Generator<RtfToken> {
  const prepared = Buffer.from(prepare(bytes.toString('latin1')), 'latin1');
  const tokeniser = new Tokenize();
  const step = 1024 * 1024;
  for (let at = 0; at < prepared.length; at += step) {
    tokeniser.write(prepared.subarray(at, at + step));
    for (let token; (token = tokeniser.read() as RtfToken | null);) yield token;
  }
}
