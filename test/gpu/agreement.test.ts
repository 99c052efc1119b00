// The device against the CPU: features, gradients and labels. This is the part that CI runs.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import { expect, test, vi } from 'vitest';
import { bundledEncoder, readBundledEncoder } from '../../src-main/formats/encoder/bundled.ts';
import { parseEncoder } from '../../src-main/formats/encoder/folder.ts';
import { difference } from '../../src-main/onnx/gpu/agreement.ts';
import { gpuEnvironment } from '../../src-main/onnx/gpu/environment.ts';
import { openSplitSession } from '../../src-main/onnx/gpu/split-session.ts';
import { Tagger } from '../../src-main/onnx/tagger.ts';
import { WordReader } from '../../src-main/onnx/word-reader.ts';
import { Child } from '../../src-main/runtime/child.ts';
import { Workbench } from '../../src-main/training/head/workbench.ts';
import { feedsOf, randomModel } from '../onnx/encoder-models.ts';
import { sampleNotes } from '../sample.ts';
import { temporaryFolder } from '../vaults.ts';

const texts = sampleNotes.slice(0, 2).map(({ text }) => text);

test('the real encoder gives the features that the CPU gives in bytes, and exactly those of single precision', async () => {
  const encoder = parseEncoder(readBundledEncoder(bundledEncoder('default', 'en')));
  const { architecture, weights, onnx } = randomModel('protected', 'teacher', ['encoderLayers=2'], encoder);
  const text = 'She takes metformin for type 2 diabetes.';
  const features = async (gpu) => {
    await using reader = await WordReader.open('features', architecture, weights, 1, gpu);
    return (await Array.fromAsync(reader.read([text])))[0];
  };
  expect(difference(await features(), await features('webgpu'))).toBeLessThan(0.12);

  const feeds = await feedsOf(onnx, [text]);
  const scores = async (gpu) =>
    (await (await openSplitSession(onnx, 1, gpu)).run(feeds)).candidate_scores.data;
  expect(difference(await scores(), await scores('webgpu'))).toBeLessThan(1e-4);
});

test('a patient’s loss and gradient are the CPU’s', async () => {
  const frozen = randomModel('protected', 'teacher');
  const onCpu = await Workbench.open(frozen, { threads: 1 });
  const onGpu = await Workbench.open(frozen, { threads: 1, gpu: { provider: 'webgpu', head: true } });
  const [{ text, entities }] = sampleNotes;
  const sample = await onGpu.read([
    { text, entities: entities.map((entity) => ({ ...entity, label: 'First' })) },
  ]);
  const expected = await onCpu.gradient(sample, frozen.weights.get('head'));
  const found = await onGpu.gradient(sample, frozen.weights.get('head'));
  expect(found.loss / expected.loss).toBeCloseTo(1, 5);
  expect(difference(expected.gradient, found.gradient)).toBeLessThan(1e-5);
});

test.each([
  ['protected', 'teacher'],
  ['best', 'student'],
])('a %s %s finds the same entities', async (preset, kind) => {
  const { onnx } = randomModel(preset, kind, ['threshold=0.05', 'int8=false']);
  const tag = async (gpu) => (await (await Tagger.open(onnx, { gpu })).tag(texts)).flat();
  const expected = await tag();
  expect(expected.length).toBeGreaterThan(10);
  expect(await tag('webgpu')).toEqual(
    expected.map((entity) => ({ ...entity, score: expect.closeTo(entity.score, 3) })),
  );
});

test('the profile shows every matrix product of the encoder on the device, and nothing of it on the CPU', async () => {
  const folder = temporaryFolder();
  const create = InferenceSession.create.bind(InferenceSession);
  let profiled;
  const spy = vi.spyOn(InferenceSession, 'create').mockImplementation(async (model, options) => {
    if (options.executionProviders[0] === 'cpu') return create(model, options);
    return (profiled = await create(model, {
      ...options,
      enableProfiling: true,
      profileFilePrefix: join(folder, 'p'),
    }));
  });
  await (await Tagger.open(randomModel('protected', 'teacher').onnx, { gpu: 'webgpu' })).tag(['Fever.']);
  spy.mockRestore();
  profiled.endProfiling();
  const events = JSON.parse(readFileSync(globSync(join(folder, '*.json'))[0], 'utf8'));
  const nodes = events.filter(({ cat, args }) => cat === 'Node' && args.provider).map(({ args }) => args);
  // Four layers of weights and two products of attention, in each of three layers.
  expect(nodes.filter(({ op_name }) => /MatMul|Gemm/.test(op_name))).toHaveLength(18);
  expect(new Set(nodes.map(({ provider }) => provider))).toEqual(new Set(['WebGpuExecutionProvider']));
});

test('a software device is hidden from a process that did not ask for one', async () => {
  const child = new Child('onnx/gpu/child', { env: gpuEnvironment(false) });
  child.send({ gpu: 'webgpu', threads: 1, layers: 1, passages: 1, turns: 1 });
  await expect(child.receive()).rejects.toMatchObject({ said: { id: 'gpu-fault/no-adapter' } });
  child.stop();
});
