import { expect, it } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { taggingSeconds, trainingSeconds } from '../../src-main/training/estimate.ts';

const on = (processor) => ({
  settings: resolveSettings('xu2018', 'teacher'),
  labels: 10,
  words: 1_000_000,
  processor,
});

it('expects a processor of half the speed to take twice as long', () => {
  const slow = on(50e9);
  const quick = on(100e9);
  expect(trainingSeconds(slow, 'teacher', 'cpu') / trainingSeconds(quick, 'teacher', 'cpu')).toBeCloseTo(
    2,
    1,
  );
  expect(taggingSeconds(slow) / taggingSeconds(quick)).toBeCloseTo(2, 1);
});

it('expects less than the full gain from many cores', () => {
  const gain = trainingSeconds(on(200e9), 'teacher', 'cpu') / trainingSeconds(on(2000e9), 'teacher', 'cpu');
  expect(gain).toBeGreaterThan(2);
  expect(gain).toBeLessThan(8);
});

it('does not let the processor decide the time on a GPU', () => {
  expect(trainingSeconds(on(50e9), 'teacher', 'gpu')).toBe(trainingSeconds(on(500e9), 'teacher', 'gpu'));
});

it('expects silver beyond `encoderWords` to cost a best student little', () => {
  const encoder = { layers: 6, width: 768, heads: 12, innerWidth: 3072, pieces: 30_522, positions: 512 };
  const seconds = (words, ...set) =>
    trainingSeconds(
      { ...on(150e9), settings: resolveSettings('best', 'student', set), encoder, words },
      'student',
      'cpu',
    );
  expect(seconds(8e6)).toBeGreaterThan(seconds(2e6));
  expect(seconds(8e6)).toBeLessThan(seconds(8e6, 'encoderWords=0') / 4);
});
