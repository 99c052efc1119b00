import { expect, it } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import {
  companionsComeFirst,
  companionSettings,
  encoderRateAt,
  epochCount,
} from '../../src-main/training/schedule.ts';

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

it.each([
  [2_100_000, 0, 2],
  [10_000, 0, 16],
  [2_100_000, 100, 2],
  [10_000, 3, 3],
])('trains a student’s companion on %i words, with epochs=%i, for %i epochs', (words, set, epochs) => {
  expect(companionSettings(resolveSettings('best', 'student', [`epochs=${set}`]), words).epochs).toBe(epochs);
});

// The study's public model is a student with a teacher's settings.
it('trains companions first for a best student, and not with a best teacher’s settings', () => {
  expect(companionsComeFirst(resolveSettings('best', 'student'))).toBe(true);
  expect(companionsComeFirst(resolveSettings('best', 'teacher'))).toBe(false);
});
