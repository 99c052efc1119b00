import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { bundledEncoder } from '../../src-main/formats/encoder/bundled.ts';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { chooseEncoder } from '../../src-main/workflows/sources/choose-encoder.ts';
import { write } from '../../src-main/vault/storage/database.ts';
import { insertEncoder } from '../../src-main/vault/public/encoders.ts';
import { addEncoder, listEncoders } from '../../src-main/workflows/sources/encoders.ts';
import { runPipeline } from '../../src-main/workflows/training/run.ts';
import { tagAndStore } from '../../src-main/workflows/models/tag-and-store.ts';
import { trainTeacher } from '../../src-main/workflows/training/train-teacher.ts';
import { writeEncoder } from '../encoders.ts';
import { RESTRICTED, TINY } from '../tiny.ts';
import { cli, temporaryFolder } from '../vaults.ts';
import { smallVault } from './small-job.ts';

const { session, vault, env } = await smallVault();
const names = () => listEncoders(session).map(({ name }) => name);
const flags = (...more) => [...TINY, ...more].flatMap((setting) => ['--set', setting]);
const cut = (file) => writeFileSync(file, readFileSync(file).subarray(0, -9));

test.each([
  [
    'pickled weights',
    {},
    (at) => renameSync(at('model.safetensors'), at('pytorch_model.bin')),
    /pickled.*save_pretrained/,
  ],
  ['weights cut short', {}, (at) => cut(at('model.safetensors')), /damaged or incomplete/],
  [
    'a Git LFS pointer',
    {},
    (at) => writeFileSync(at('model.safetensors'), 'version https://git-lfs.github.com/spec/v1\n'),
    /git lfs pull/,
  ],
  ['no tokenizer', {}, (at) => rmSync(at('tokenizer.json')), /no tokenizer.json/],
  ['a tokenizer cut short', {}, (at) => cut(at('tokenizer.json')), /tokenizer.json is damaged/],
  ['another family', { model_type: 'gpt2' }, () => {}, /"gpt2"/],
  ['the wrong width', { hidden_size: 24 }, () => {}, /size of embeddings/],
  ['a missing layer', { num_hidden_layers: 4 }, () => {}, /lack encoder.layer.3/],
])('a folder with %s is refused, and nothing is stored', async (_, config, spoil, message) => {
  const folder = writeEncoder(temporaryFolder(), 'bert', { config });
  spoil((name) => join(folder, name));
  await expect(addEncoder(session, { name: 'spoilt', folder })).rejects.toThrow(message);
  expect(names()).not.toContain('spoilt');
});

test('a student holds its encoder, and its card credits it', () => {
  const folder = writeEncoder(temporaryFolder(), 'roberta');
  const file = join(temporaryFolder(), 'student.onnx');
  expect(
    cli(['encoder', 'add', 'Clinical', folder, '--source', 'A lab', '--licence', 'MIT'], env).status,
  ).toBe(0);
  rmSync(folder, { recursive: true });
  const run = cli(
    [
      'run',
      '--corpus',
      'reports',
      '--out',
      file,
      '--preset',
      'best',
      ...RESTRICTED,
      ...flags('encoder=Clinical'),
    ],
    env,
  );
  expect(run.status, run.stderr).toBe(0);
  const { card } = JSON.parse(cli(['verify', file, '--json']).stdout);
  expect(card.encoder).toEqual({
    name: 'clinical',
    source: 'A lab',
    licence: 'MIT',
    digest: expect.stringMatching(/^[\da-f]{64}$/),
  });
  expect(card.leakage.provenance.result).toBe('passed');
});

test.each([
  ['en', 'best', 'teacher', 'facebookai/roberta-base'],
  ['en', 'best', 'student', 'distilbert-base-uncased'],
  ['en', 'protected', 'teacher', 'distilbert-base-uncased'],
  ['fr', 'best', 'teacher', 'distilbert-base-multilingual-cased'],
])('in %s, a %s %s takes %s', (language, preset, kind, name) => {
  expect(bundledEncoder(resolveSettings(preset, kind).encoder, language).name).toBe(name);
});

test('a hospital’s own encoder may be called roberta-base, and is not taken for the bundled one', async () => {
  const own = await addEncoder(session, {
    name: 'roberta-base',
    folder: writeEncoder(temporaryFolder(), 'roberta'),
  });
  const chosen = (name) =>
    chooseEncoder(session, 'teacher', resolveSettings('best', 'teacher', [`encoder=${name}`]));
  expect(chosen('roberta-base')).toMatchObject({ bundled: false, digest: own.digest });
  expect(chosen('FacebookAI/roberta-base')).toMatchObject({
    bundled: true,
    isDefault: false,
    isDeepest: true,
  });
});

test('a private encoder serves a teacher and no student, under any name', async () => {
  const folder = writeEncoder(temporaryFolder(), 'bert', { seed: 2 });
  await addEncoder(session, { name: 'ours', folder, private: true });
  await expect(addEncoder(session, { name: 'theirs', folder })).rejects.toMatchObject({
    code: 'encoder-is-private',
  });
  const request = { corpora: ['reports'], preset: 'best', set: [...TINY, 'encoder=ours'], threads: 1 };
  await expect(runPipeline(session, request)).rejects.toMatchObject({ code: 'private-encoder' });
  expect(
    (await runPipeline(session, { ...request, studentPreset: 'fast' })).scores.student.notes,
  ).toBeGreaterThan(0);
});

test('a model with an encoder tags in small chunks, and each is saved whole', async ({ onTestFinished }) => {
  await addEncoder(session, { name: 'slow', folder: writeEncoder(temporaryFolder(), 'bert', { seed: 3 }) });
  const set = [...TINY, 'encoder=slow', 'epochs=1'];
  const { id: model } = await trainTeacher(session, { preset: 'best', set, threads: 1 });
  const text = 'No fever. '.repeat(200);
  const documents = Array.from({ length: 7 }, (_, number) => ({ number, text }));

  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 2000));
  onTestFinished(() => clock.mockRestore());
  const saved = [];
  const save = (batch) => saved.push(batch.map(({ number }) => number));
  await tagAndStore(vault, { model, threads: 1, documents, stage: 'label', done: 0, total: 7, save }, {});
  expect(saved.filter(({ length }) => length)).toEqual([[0, 1, 2], [3, 4, 5], [6]]);
});

test('an encoder too large for one file, or an unknown one, is refused before any training', async () => {
  const shape = {
    layers: 24,
    width: 1024,
    heads: 16,
    innerWidth: 4096,
    pieces: 250_002,
    positions: 512,
    epsilon: 1e-5,
  };
  const files = { config: Buffer.of(0), tokenizer: Buffer.of(0), weights: Buffer.of(0) };
  write(vault, () =>
    insertEncoder(
      vault,
      { name: 'large', source: '', licence: '', digest: '', origin: 'public', shape },
      files,
      'admin',
    ),
  );
  const run = (name) =>
    runPipeline(session, { corpora: ['reports'], preset: 'bannour2022', set: [`encoder=${name}`] });
  await expect(run('large')).rejects.toMatchObject({ code: 'encoder-too-large' });
  await expect(run('absent')).rejects.toMatchObject({ code: 'no-encoder' });
});
