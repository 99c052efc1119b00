// The size of a network and the list of its weights.
import { LANGUAGE_MODEL } from './encoder.ts';
import { CHARACTER_IDS } from './lexicon.ts';
import type { Settings } from './settings.ts';
import { CHARACTER_WINDOW } from './spelling.ts';

const CHARACTER_EMBEDDING = 24;

/** Settings, with what they leave to the training data. */
export interface Architecture {
  settings: Settings;
  labels: string[];
  vocabulary: string[];
  /** The sets of labels that one span can have, as indexes into `labels`. The first is empty. */
  classes: number[][];
  longestSpan: number;
  overlap: 'none' | 'nested' | 'any';
}

/** Whether two different spans of words may not both be entities. */
export function conflict(
  overlap: Architecture['overlap'],
  [a, b]: [number, number],
  [c, d]: [number, number],
): boolean {
  if (overlap === 'any' || b < c || d < a || (a === c && b === d)) return false;
  return overlap === 'none' || !((a <= c && d <= b) || (c <= a && b <= d));
}

export type Weights = Map<string, Float32Array>;

export interface WeightSpec {
  name: string;
  shape: number[];
  /** Where pre-training gives no value. */
  start: 'xavier' | 'zero' | 'open forget gates' | 'mostly the first' | 'embedding';
  /** `rows`: a step touches only the rows that its batch names. */
  learns: 'whole' | 'rows' | 'never';
}

const dense = (name: string, shape: number[], start: WeightSpec['start'] = 'xavier'): WeightSpec => ({
  name,
  shape,
  start,
  learns: 'whole',
});

const linear = (name: string, inputs: number, outputs: number): WeightSpec[] => [
  dense(`${name}.weights`, [inputs, outputs]),
  dense(`${name}.bias`, [outputs], 'zero'),
];

/** Columns are the input, forget, candidate and output gates; the forward direction comes before the backward. */
const biLstm = (name: string, inputs: number, width: number): WeightSpec[] => [
  dense(`${name}.weights`, [inputs, 8 * width]),
  dense(`${name}.bias`, [8 * width], 'open forget gates'),
  dense(`${name}.recurrent`, [2 * width, 4 * width]),
];

export function firstLayerSpecs(settings: Settings, vocabulary: string[]): WeightSpec[] {
  const { wordWidth, gramRows, characterWidth, lstmWidth } = settings;
  const specs: WeightSpec[] = [
    { name: 'words', shape: [vocabulary.length + 1, wordWidth], start: 'embedding', learns: 'rows' },
    ...biLstm('first', wordWidth + characterWidth, lstmWidth),
  ];
  if (gramRows > 1)
    specs.push({ name: 'grams', shape: [gramRows, wordWidth], start: 'zero', learns: 'never' });
  if (characterWidth) {
    specs.push(dense('characters', [CHARACTER_IDS, CHARACTER_EMBEDDING], 'embedding'));
    specs.push(...linear('filters', CHARACTER_EMBEDDING, CHARACTER_WINDOW * characterWidth));
  }
  return specs;
}

/** Tag 0 is outside any entity; label L begins with tag 2L + 1 and goes on with 2L + 2. */
export const tagCount = (labels: string[]): number => 2 * labels.length + 1;

export function weightSpecs({
  settings,
  labels,
  vocabulary,
  classes,
  longestSpan,
}: Architecture): WeightSpec[] {
  const first = firstLayerSpecs(settings, vocabulary);
  const specs = [...first];
  let width = 2 * settings.lstmWidth;
  if (settings.attention) {
    for (const spec of first.filter(({ name }) => name !== 'grams')) {
      specs.push({ ...spec, name: LANGUAGE_MODEL + spec.name, learns: 'never' });
    }
    specs.push(dense('attention', [width, width]));
    width *= 2;
  }
  if (settings.layers === 2) {
    specs.push(...biLstm('second', width, settings.secondWidth));
    width = 2 * settings.secondWidth;
  }
  if (settings.decoder === 'tags') {
    const tags = tagCount(labels);
    // From tag (row) to tag (column); then a row of start scores and a row of end scores.
    const transitions = settings.crf ? [dense('transitions', [tags + 2, tags], 'zero')] : [];
    return [...specs, ...linear('tags', width, tags), ...transitions];
  }
  return [
    ...specs,
    ...linear('boundaries', width, 4),
    ...linear('parts', width, 3 * settings.spanWidth),
    dense('lengths', [longestSpan, settings.spanWidth]),
    dense('classes.weights', [settings.spanWidth, classes.length]),
    dense('classes.bias', [classes.length], 'mostly the first'),
  ];
}

export const sizeOf = ({ shape }: WeightSpec): number => shape.reduce((size, length) => size * length, 1);
