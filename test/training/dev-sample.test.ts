import { expect, test } from 'vitest';
import { devSample } from '../../src-main/training/dev-sample.ts';

const notes = (kind, count, length) =>
  Array.from({ length: count }, (_, id) => ({ kind, id, text: 'x'.repeat(length) }));
const dev = [...notes('letter', 500, 250), ...notes('report', 500, 250)];

test('epochs are scored on each kind of dev note, whichever was imported first', () => {
  const sample = devSample(dev, true);
  expect(sample).toHaveLength(100);
  const letters = sample.filter(({ kind }) => kind === 'letter');
  expect(Math.abs(letters.length - 50)).toBeLessThan(15);
  expect(devSample(dev, true)).toEqual(sample);
});

test('a dev split within the bound is scored whole', () => {
  expect(new Set(devSample(dev, false))).toEqual(new Set(dev));
});

test('one note is scored even if it passes the bound', () => {
  expect(devSample(notes('report', 3, 30_000), true)).toHaveLength(1);
});
