import { Random } from '../runtime/random.ts';
import { splitWords } from './words.ts';

/**
 * Whole documents at random, until they hold this many words. Each draws its own lot, so leaving one out moves no other.
 * A second draw from the result needs another `stream`.
 */
export function drawWords<D extends { text: string }>(documents: D[], words: number, stream = 'silver'): D[] {
  const drawn = documents
    .map((document) => ({ document, lot: new Random(stream, document.text).next() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ document }) => document);
  const last = drawn.findIndex(({ text }) => (words -= splitWords(text).length) <= 0);
  return last < 0 ? drawn : drawn.slice(0, last + 1);
}
