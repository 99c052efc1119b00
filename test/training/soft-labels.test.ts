import { expect, test } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { spansOf } from '../../src-main/onnx/raw-scores.ts';
import { Random } from '../../src-main/runtime/random.ts';
import { studentLesson } from '../../src-main/training/lessons.ts';
import { NativeTensors } from '../../src-main/training/native-tensors.ts';
import { StockTensors } from '../../src-main/training/stock-tensors.ts';
import { boundaryTargets, spanTargets } from '../../src-main/training/targets.ts';
import { floats } from '../../src-main/training/tensorflow.ts';

const settingsWith = (...set) => resolveSettings('fast', 'student', set);

test('a doubt is an unreported candidate of over 5%, under its likeliest label', () => {
  const outputs = {
    spans: { data: Int32Array.of(1, 1, 0) },
    scores: { data: Float32Array.of(0.75) },
    candidates: { data: Int32Array.of(0, 0, 0, 1, 1, 1), dims: [3, 2] },
    candidate_scores: { data: Float32Array.of(0.04, 0.01, 0.125, 0.25, 0.75, 0.125), dims: [3, 2] },
  };
  const reported = { first: 1, last: 1, label: 0, score: 0.75 };
  expect(spansOf(outputs, false)).toEqual([reported]);
  expect(spansOf(outputs, true)).toEqual([
    { first: 0, last: 1, label: 1, score: 0.25, doubtful: true },
    reported,
  ]);
});

test('a student is given the doubts only with soft labels', () => {
  const entity = { label: 'A', start: 0, end: 5, score: 0.75 };
  const doubt = { label: 'A', start: 0, end: 10, score: 0.25, doubtful: true };
  const silver = [{ origin: 'public', corpus: 'c', text: 'Chest pain', entities: [entity], doubts: [doubt] }];
  const given = (...set) => studentLesson({ silver, settings: settingsWith(...set) }).train[0].entities;
  expect(given('softLabels=on')).toEqual([entity, doubt]);
  expect(given('softLabels=off')).toEqual([entity]);
});

test.each([
  ['on', [1, 0.75, 1]],
  ['off', [1, 1, 1]],
])('with soft labels %s, the shares of an empty, a silver and a corrected span are %j', (soft, shares) => {
  const spans = [
    { first: 0, last: 1, labels: [1], score: 0.75 },
    { first: 1, last: 1, labels: [0] },
  ];
  const examples = [{ words: [{}, {}], spans }];
  const architecture = {
    classes: [[], [0], [1]],
    longestSpan: 2,
    settings: settingsWith(`softLabels=${soft}`),
  };
  const targets = spanTargets(architecture, examples, boundaryTargets(examples), new Random('test'));
  expect([...targets.spans]).toEqual([0, 0, 0, 1, 1, 1]);
  expect([...targets.classes]).toEqual([0, 2, 1]);
  expect([...targets.shares]).toEqual(shares);
});

test.each([StockTensors, NativeTensors])('%o puts the rest of a soft target on "no entity"', (Tensors) => {
  const logits = floats([0.5, 0.2, 0.3].map(Math.log), [1, 3]);
  const targets = { classes: Int32Array.of(2), shares: Float32Array.of(0.75), weights: Float32Array.of(4) };
  const [loss] = new Tensors({}).crossEntropy(logits, targets).dataSync();
  expect(loss).toBeCloseTo(-4 * (0.75 * Math.log(0.3) + 0.25 * Math.log(0.5)), 4);
});
