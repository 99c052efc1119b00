// What each decoder should say of a batch.
import type { Architecture } from '../../network/architecture.ts';
import type { Random } from '../../runtime/random.ts';
import { countWords, type Example } from '../examples.ts';
import type { Targets } from './stock-tensors.ts';

/** A long span that neither starts nor ends where an entity does is easy, so only one in this many is scored. */
const EASY_LENGTH = 3;
const EASY_ONE_IN = 4;
const ONE_WORD_OFF = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

export function hardTargets(classes: Int32Array): Targets {
  return { classes, weights: new Float32Array(classes.length).fill(1) };
}

/** For each word, whether it starts an entity and whether it ends one. */
export function boundaryTargets(examples: Example[]): Int32Array {
  const marks = new Int32Array(2 * countWords(examples));
  let offset = 0;
  for (const { words, spans } of examples) {
    for (const { first, last } of spans) marks[2 * (offset + first)] = marks[2 * (offset + last) + 1] = 1;
    offset += words.length;
  }
  return marks;
}

/** Spans, as pairs of first and last word, and their targets. */
type SpanTargets = Targets & { spans: Int32Array };

/** The spans to score. */
export function spanTargets(
  { classes, longestSpan }: Architecture,
  examples: Example[],
  boundaries: Int32Array,
  random: Random,
): SpanTargets {
  const most = (boundaries.length / 2) * longestSpan;
  const gold = new Int32Array(most);
  const chosen = new Int32Array(most);
  const spans = new Int32Array(2 * most);
  const weights = new Float32Array(most);
  let offset = 0;
  let count = 0;
  for (const example of examples) {
    for (const { first, last, labels } of example.spans) {
      const target =
        labels.length === 1 ? labels[0]! + 1 : classes.findIndex((set) => set.join() === labels.join());
      gold[(offset + first) * longestSpan + last - first] = target;
    }
    const end = offset + example.words.length;
    for (let first = offset; first < end; first++) {
      for (let last = first; last < Math.min(end, first + longestSpan); last++) {
        const easy = last - first >= EASY_LENGTH && !boundaries[2 * first] && !boundaries[2 * last + 1];
        if (easy && random.below(EASY_ONE_IN)) continue;
        spans[2 * count] = first;
        spans[2 * count + 1] = last;
        chosen[count] = gold[first * longestSpan + last - first]!;
        weights[count++] = easy ? EASY_ONE_IN : 1;
      }
    }
    offset = end;
  }
  return {
    classes: chosen.subarray(0, count),
    weights: weights.subarray(0, count),
    spans: spans.subarray(0, 2 * count),
  };
}

/**
 * Boundary smoothing (Zhu and Li 2022): annotators differ by a word, so an entity gives a share of its weight to the
 * spans that are one word off. A span may then have several rows.
 */
export function smoothed(
  hard: SpanTargets,
  { longestSpan, settings: { smoothing } }: Architecture,
  examples: Example[],
): SpanTargets {
  if (!smoothing) return hard;
  const sentenceOf = examples.flatMap(({ words }, sentence) => words.map(() => sentence));
  const more: Record<keyof SpanTargets, number[]> = { spans: [], classes: [], weights: [] };
  const add = (first: number, last: number, target: number, weight: number): void => {
    more.spans.push(first, last);
    more.classes.push(target);
    more.weights.push(weight);
  };
  for (const [row, target] of hard.classes.entries()) {
    if (!target) continue;
    const first = hard.spans[2 * row]!;
    const last = hard.spans[2 * row + 1]!;
    add(first, last, 0, smoothing);
    for (const [byFirst, byLast] of ONE_WORD_OFF) {
      const from = first + byFirst;
      const to = last + byLast;
      if (from <= to && to - from < longestSpan && sentenceOf[from] === sentenceOf[to])
        add(from, to, target, smoothing / ONE_WORD_OFF.length);
    }
  }
  const kept = hard.weights.map((weight, row) => (hard.classes[row] ? 1 - smoothing : weight));
  return {
    spans: new Int32Array([...hard.spans, ...more.spans]),
    classes: new Int32Array([...hard.classes, ...more.classes]),
    weights: new Float32Array([...kept, ...more.weights]),
  };
}

export function tagTargets(examples: Example[]): Int32Array {
  const tags = new Int32Array(countWords(examples));
  let offset = 0;
  for (const { words, spans } of examples) {
    for (const { first, last, labels } of spans) {
      tags[offset + first] = 2 * labels[0]! + 1;
      tags.fill(2 * labels[0]! + 2, offset + first + 1, offset + last + 1);
    }
    offset += words.length;
  }
  return tags;
}
