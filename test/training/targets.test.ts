import { expect, test } from 'vitest';
import { smoothed } from '../../src-main/training/tensorflow/targets.ts';

test('an entity shares its weight with the spans one word off that fit its sentence and the longest span', () => {
  const examples = [3, 4].map((length) => ({ words: Array.from({ length }) }));
  const hard = {
    spans: Int32Array.of(0, 2, 2, 2, 3, 5),
    classes: Int32Array.of(0, 1, 2),
    weights: Float32Array.of(4, 1, 1),
  };
  const { spans, classes, weights } = smoothed(
    hard,
    { longestSpan: 3, settings: { smoothing: 0.5 } },
    examples,
  );
  const rows = [...classes].map(
    (target, row) => `${spans[2 * row]}-${spans[2 * row + 1]} ${target} ${weights[row]}`,
  );
  expect(rows.sort()).toEqual([
    '0-2 0 4',
    '1-2 1 0.125',
    '2-2 0 0.5',
    '2-2 1 0.5',
    '3-4 2 0.125',
    '3-5 0 0.5',
    '3-5 2 0.5',
    '4-5 2 0.125',
  ]);
});
