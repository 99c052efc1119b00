import { readBytes, stem } from '../files/input-file.ts';
import type { Reader } from '../reader.ts';
import { convert } from './convert.ts';

/** One file, one note. */
export const read: Reader = async function* (file, { facts, choices }) {
  const source = { file: file.path };
  const converted = await convert(facts.format, await readBytes(file), source, { chosen: choices.encoding });
  yield { source, id: stem(file.name), ...converted };
};
