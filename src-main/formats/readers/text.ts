import { readText } from '../decode.ts';
import { stem } from '../files.ts';
import type { Reader } from '../reader.ts';

export const read: Reader = async function* (file, { choices }) {
  yield { source: { file: file.path }, id: stem(file.name), text: await readText(file, choices.encoding) };
};
