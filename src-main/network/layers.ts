// From words to their vectors in context. Every preset is a choice among these parts.
import type { WordInputs } from './lexicon.ts';
import { asCompanion, companionsOf, type Member } from './members.ts';
import type { Settings } from './settings.ts';
import { wordVectors } from './spelling.ts';
import type { Tensors } from './tensors.ts';

export const LANGUAGE_MODEL = 'lm.';
/**
 * Cell states have no bound, and are about ten times the size of the states that they join, so they would saturate the
 * next layer. Its weights can undo a constant, so the model is the same.
 */
const CELL_SCALE = 0.1;
const NORM_EPSILON = 1e-5;

/** The names of the BiLSTMs above the first. */
export const upperLayers = ({ layers }: Settings): string[] => ['second', 'third'].slice(0, layers - 1);

/** [words, 2H]. The language model is this layer too, which is what lets its weights transfer. */
export function firstLayer<T>(t: Tensors<T>, settings: Settings, inputs: WordInputs<T>, fromEncoder?: T): T {
  const own = wordVectors(t, settings, inputs);
  const vectors = fromEncoder === undefined ? own : t.joinColumns([own, fromEncoder]);
  return t.biLstm(t.dropout(vectors, settings.inputDropout || undefined), 'first');
}

/** A learnt gate chooses between a layer's output and its input. */
function gate<T>(t: Tensors<T>, name: string, input: T, output: T): T {
  const open = t.sigmoid(t.linear(output, `${name}.gate`));
  return t.layerNorm(t.add(input, t.mul(open, t.sub(output, input))), `${name}.norm`, NORM_EPSILON);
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
  fromEncoder?: T,
): T {
  let states = firstLayer(t, settings, inputs, fromEncoder);
  if (settings.attention) states = t.joinColumns([states, globalContext(states)]);
  for (const name of upperLayers(settings)) {
    const output = t.biLstm(t.dropout(states), name);
    states = settings.gated ? gate(t, name, states, output) : output;
  }
  return t.dropout(states);
}

export function encodeCompanions<T, Side extends Tensors<T>>(
  t: Side,
  settings: Settings,
  inputs: WordInputs<T>,
): Member<T, Side>[] {
  return companionsOf(settings).map((prefix) => {
    const own = asCompanion(t, prefix);
    return { t: own, encoded: encode(own, settings, inputs, (states) => states) };
  });
}
