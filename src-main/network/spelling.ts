// From a word's ids to its vector.
import { CHARACTERS_PER_WORD, GRAMS_PER_WORD, type WordInputs } from './lexicon.ts';
import type { Settings } from './settings.ts';
import { mixRows, type Tensors } from './tensors.ts';

export const CHARACTER_WINDOW = 4;

/** Leaves out the padding, id 0. */
function meanOfRows<T>(t: Tensors<T>, table: T, ids: T, width: number): T {
  if (t.fused) return t.fused.meanOfRows(table, ids);
  return mixRows(t, table, ids, t.minimum(t.toFloat(ids), t.scalar(1)), GRAMS_PER_WORD, width);
}

/**
 * A character CNN with max-pooling. `table` is [characters, window * filters]: what each character adds to each filter
 * from each place in the window, so the convolution is a sum of rows.
 */
function strongestWindow<T>(t: Tensors<T>, table: T, ids: T, filters: number): T {
  if (t.fused) return t.fused.strongestWindow(table, ids);
  const places = CHARACTERS_PER_WORD - CHARACTER_WINDOW + 1;
  const terms = Array.from({ length: CHARACTER_WINDOW }, (_, k) =>
    t.gather(t.columns(table, k * filters, (k + 1) * filters), t.columns(ids, k, k + places)),
  ); // each [spellings, places, filters]
  return t.max(
    terms.reduce((sum, term) => t.add(sum, term)),
    1,
  );
}

/** [words, wordWidth + characterWidth]. The language model has its own weights, under a prefix. */
export function wordVectors<T>(t: Tensors<T>, settings: Settings, inputs: WordInputs<T>, prefix = ''): T {
  let vectors = t.gather(t.weight(`${prefix}words`), inputs.wordIds);
  if (settings.gramRows > 1) {
    vectors = t.add(vectors, meanOfRows(t, t.weight('grams'), inputs.gramIds, settings.wordWidth));
  }
  if (settings.characterWidth) {
    const table = t.linear(t.weight(`${prefix}characters`), `${prefix}filters`);
    vectors = t.joinColumns([
      vectors,
      strongestWindow(t, table, inputs.characterIds, settings.characterWidth),
    ]);
  }
  return t.gather(vectors, inputs.spellings);
}
