// From words to their vectors in context. Every preset is a choice among these parts.
import type { WordInputs } from './lexicon.ts';
import type { Settings } from './settings.ts';
import { wordVectors } from './spelling.ts';
import type { Tensors } from './tensors.ts';

export const LANGUAGE_MODEL = 'lm.';
/**
 * Cell states have no bound, and are about ten times the size of the states that they join, so they would saturate the
 * next layer. Its weights can undo a constant, so the model is the same.
 */
const CELL_SCALE = 0.1;

/** [words, 2H]. The language model is this layer too, which is what lets its weights transfer. */
export function firstLayer<T>(t: Tensors<T>, settings: Settings, inputs: WordInputs<T>): T {
  return t.biLstm(t.dropout(wordVectors(t, settings, inputs)), 'first');
}

/** [sentences, 2H], from the frozen copy of the language model. */
export function sentenceVectors<T>(t: Tensors<T>, settings: Settings, inputs: WordInputs<T>): T {
  const cells = t.lastCells(wordVectors(t, settings, inputs, LANGUAGE_MODEL), `${LANGUAGE_MODEL}first`);
  return t.mul(cells, t.scalar(CELL_SCALE));
}

/** [words, the last layer's width]. `globalContext` is the attention, where the settings ask for it. */
export function encode<T>(
  t: Tensors<T>,
  settings: Settings,
  inputs: WordInputs<T>,
  globalContext: (states: T) => T,
): T {
  let states = firstLayer(t, settings, inputs);
  if (settings.attention) states = t.joinColumns([states, globalContext(states)]);
  if (settings.layers === 2) states = t.biLstm(t.dropout(states), 'second');
  return t.dropout(states);
}
