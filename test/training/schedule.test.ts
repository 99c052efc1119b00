import { expect, it } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { encoderRateAt, epochCount } from '../../src-main/training/schedule.ts';

it.each([
  ['fast', 'teacher', 60_000, 15],
  ['best', 'teacher', 60_000, 12],
  ['best', 'teacher', 800_000, 7],
  ['fast', 'student', 800_000, 4],
  ['best', 'student', 800_000, 1],
  ['best', 'student', 10_000, 12],
])('trains a %s %s on %i words for %i epochs', (preset, kind, words, epochs) => {
  expect(epochCount(resolveSettings(preset, kind), kind, words, words / 20)).toBe(epochs);
});

it('takes the epochs that are set', () => {
  expect(epochCount(resolveSettings('best', 'student', ['epochs=3']), 'student', 800_000, 40_000)).toBe(3);
});

it.each([
  [2, [], 1.6e-4],
  [6, [], 1.6e-4],
  [12, [], 1.2e-4],
  [12, ['tunedLayers=12'], 0.8e-4],
  [12, ['encoderRate=0.001'], 1e-3],
])('brings a best teacher’s encoder of %i layers, with %j, to a rate of %f', (layers, set, peak) => {
  const rateAt = (done) => encoderRateAt(resolveSettings('best', 'teacher', set), { layers }, done);
  expect([0, 0.1, 1].map(rateAt)).toEqual([0, expect.closeTo(peak, 10), 0]);
});
