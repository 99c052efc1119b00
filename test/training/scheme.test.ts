import { expect, test } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { noneSimplified } from '../../src-main/training/examples.ts';
import { chooseScheme, conform } from '../../src-main/training/scheme.ts';

const settings = resolveSettings('fast', 'teacher');
const labels = ['Disorder', 'Anatomy'];
const span = (first, last, label) => ({ first, last, labels: [label] });
const SENTENCES = {
  flat: [span(0, 2, 0)],
  'inside another label': [span(0, 2, 0), span(1, 1, 1)],
  'inside its own label': [span(0, 2, 0), span(1, 1, 0)],
  crossing: [span(0, 2, 0), span(2, 3, 1)],
};
const examplesOf = (counts) =>
  Object.entries(counts).flatMap(([kind, length]) =>
    Array.from({ length }, () => ({ spans: structuredClone(SENTENCES[kind]) })),
  );

test.each([
  [{ 'inside another label': 2 }, 'none'],
  [{ 'inside another label': 20 }, 'across labels'],
  [{ 'inside another label': 20, 'inside its own label': 2 }, 'across labels'],
  [{ 'inside its own label': 20 }, 'nested'],
  [{ crossing: 20 }, 'any'],
])('beside 1,000 flat entities, %j allows the overlap %s', (counts, overlap) => {
  expect(chooseScheme(settings, labels, examplesOf({ flat: 1000, ...counts })).overlap).toBe(overlap);
});

test('an entity inside its own label, where that is rare, is left out and counted', () => {
  const examples = examplesOf({ 'inside its own label': 1, 'inside another label': 20, flat: 1000 });
  const simplified = noneSimplified();
  conform(examples, chooseScheme(settings, labels, examples), simplified);
  expect(simplified.overlapping).toBe(1);
  expect(examples.slice(0, 2).map(({ spans }) => spans)).toEqual([
    SENTENCES.flat,
    SENTENCES['inside another label'],
  ]);
});
