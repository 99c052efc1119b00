import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { InputFile } from './files.ts';
import { LIMITS } from './limits.ts';
import { tooLarge } from './problems.ts';

export function decode(bytes: Uint8Array, encoding?: string): string {
  return legacyHookDecode(bytes, encoding ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'));
}

export async function readText(file: InputFile, encoding?: string): Promise<string> {
  if (file.size > LIMITS.recordBytes) throw tooLarge({ file: file.path }, 'the file');
  return decode(Buffer.concat(await Array.fromAsync(file.open())), encoding);
}

/** Each line with its number. */
export async function* readLines(file: InputFile, encoding?: string): AsyncGenerator<[string, number]> {
  let number = 0;
  for (const line of (await readText(file, encoding)).split(/\r\n|\r|\n/)) yield [line, ++number];
}
