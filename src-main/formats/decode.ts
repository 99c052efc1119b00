import { isAscii, isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { UsageError } from '../runtime/errors.ts';

const DETECTED = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];
const SAMPLE_BYTES = 1024;

/** The standard name of an encoding, also from the spellings of Python, Node and HL7. */
export function encodingName(label: string): string | undefined {
  const respelled = label
    .trim()
    .replace(/^(?:unicode )?utf[-_ ]?(8|16)[-_]?(le|be)?(?:-?sig)?$/i, 'utf-$1$2')
    .replace(/^8859\//, 'iso-8859-')
    .replace(/^latin[-_]/i, 'latin')
    .replace(/^mac[-_]?roman$/i, 'macintosh');
  const name = normalizeEncoding(respelled);
  return name && name !== 'replacement' ? name : undefined;
}

export function checkEncoding(label: string | undefined): void {
  if (label !== undefined && !encodingName(label))
    throw new UsageError(`"${label}" is not a known encoding: give a name such as utf-8 or iso-8859-15.`);
}

/** Where the bytes first say anything about their encoding, or -1: ASCII reads the same in all but UTF-16. */
function evidenceAt(bytes: Uint8Array): number {
  if (bytes.subarray(0, 2).includes(0)) return 0;
  return isAscii(bytes) ? -1 : bytes.findIndex((byte) => byte > 0x7f);
}

/**
 * `chosen` is the user's word, and `declared` the file's own. A declaration outlives a file's conversion to Unicode,
 * so it only says which older encoding is meant.
 */
export function encodingOf(bytes: Uint8Array, chosen?: string, declared?: string): string {
  const stated = getBOMEncoding(bytes) ?? (chosen && encodingName(chosen));
  if (stated) return stated;
  const at = evidenceAt(bytes);
  // The detector takes milliseconds a file, and has no doubt to settle in these.
  if (at < 0 || (isUtf8(bytes) && !bytes.includes(0))) return 'utf-8';
  // Loaded here because its models take a tenth of a second, which most files need not pay.
  const { detect } = createRequire(import.meta.url)('jschardet') as typeof import('jschardet');
  const { encoding } = detect(bytes.subarray(at, at + SAMPLE_BYTES), { detectEncodings: DETECTED });
  const detected = encodingName(encoding ?? '') ?? 'utf-8';
  const older = declared && encodingName(declared);
  return detected === 'windows-1252' && older && !older.startsWith('utf') ? older : detected;
}

export function decode(bytes: Uint8Array, chosen?: string, declared?: string): string {
  return new TextDecoder(encodingOf(bytes, chosen, declared)).decode(bytes);
}

/** As `decode`, piece by piece. */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array>,
  chosen?: string,
  declared?: string,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    held = Buffer.concat([held, chunk]);
    const at = chosen ? 0 : evidenceAt(held);
    if (at >= 0 && held.length < at + SAMPLE_BYTES) continue;
    if (at >= 0) decoder = new TextDecoder(encodingOf(held, chosen, declared));
    yield decoder ? decoder.decode(held, { stream: true }) : held.toString('latin1');
    held = Buffer.alloc(0);
  }
  yield decoder ? decoder.decode() : decode(held, chosen, declared);
}
