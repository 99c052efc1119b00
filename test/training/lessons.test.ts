import { describe, expect, test } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { trainProtectedStudent } from '../../src-main/training/train.ts';
import { nextPatients, protectedLesson, studentLesson } from '../../src-main/training/lessons.ts';
import { pretrain } from '../../src-main/training/tensorflow/pretrain.ts';
import { range } from '../release/fixtures.ts';
import { TINY } from '../tiny.ts';

const documentOf = (id, more) => ({
  origin: 'public',
  corpus: 'c',
  id,
  text: `Case ${id}`,
  entities: [],
  ...more,
});

describe("a student's lesson", () => {
  const real = range(100).map((id) => documentOf(id, { corrected: id < 10 }));
  const varied = range(100).map((id) => documentOf(id, { text: `Varied ${id}`, varied: true }));
  const lessonOf = (preset) =>
    studentLesson({ silver: [...real, ...varied], preset, settings: resolveSettings(preset, 'student') });
  const ids = (documents, kind) =>
    documents.flatMap(({ text }) => (text.startsWith(kind) ? [Number(text.split(' ')[1])] : []));

  test('has no variation of a held-out or a corrected document, and holds out no corrected one', () => {
    const { train, dev } = lessonOf('fast');
    const heldOut = ids(dev, 'Case');
    expect(heldOut.filter((id) => id >= 10)).toHaveLength(5);
    expect(ids(train, 'Varied')).toEqual(range(90, 10).filter((id) => !heldOut.includes(id)));
    expect(ids(train, 'Case').toSorted((a, b) => a - b)).toEqual(
      range(100).filter((id) => !heldOut.includes(id)),
    );
  });

  test('gives an encoder `encoderWords` and every correction, and its companions the rest', () => {
    const limited = (...set) =>
      studentLesson({
        silver: [...real, ...varied],
        preset: 'best',
        settings: resolveSettings('best', 'student', ['encoderWords=100', ...set]),
        encoder: { origin: 'public' },
      });
    const texts = (documents) => documents.map(({ text }) => text).sort();
    const { train, forCompanions } = limited();
    expect(train).toHaveLength(50 + 10);
    expect(ids(train, 'Case')).toEqual(expect.arrayContaining(range(10)));
    expect(ids(train, 'Varied').length).toBeGreaterThan(15);
    expect(texts([...train, ...forCompanions])).toEqual(texts(lessonOf('fast').train));
    expect(limited('companions=0').forCompanions).toBeUndefined();
    expect(texts(limited('encoderWords=0').train)).toEqual(texts(lessonOf('fast').train));
  });

  test('repeats corrected documents for a protected student', () => {
    const times = (id) => ids(lessonOf('protected').train, 'Case').filter((each) => each === id).length;
    expect(times(3)).toBe(5);
  });
});

test("a protected student refuses silver without its guarantee, or with another teacher's", async () => {
  const guarantee = { training: 'one' };
  for (const other of [undefined, { training: 'another' }]) {
    const silver = [documentOf(1, { guarantee }), documentOf(2, { guarantee: other })];
    await expect(trainProtectedStudent({ guarantee, silver })).rejects.toMatchObject({
      code: 'private-text',
    });
  }
});

test('a protected teacher refuses a private encoder, and a note among its public text', () => {
  expect(() => protectedLesson({ encoder: { origin: 'private' }, publicText: [] })).toThrow(/public/);
  expect(() =>
    protectedLesson({ encoder: { origin: 'public' }, publicText: [{ origin: 'private' }] }),
  ).toThrow(/public/);
});

test('a huge note, or a thousand notes, stay one patient of bounded size', () => {
  const entities = [{ label: 'A', start: 0, end: 5 }];
  const huge = {
    text: 'fever '.repeat(1e6),
    entities: [...entities, { label: 'A', start: 5e6, end: 5e6 + 5 }],
  };
  const patients = [
    [huge],
    Array(1000).fill({ text: 'fever '.repeat(100), entities }),
    [{ text: 'fever', entities }],
  ];
  const task = { patients: 3, notesOf: (patient) => patients[patient] };
  const sizes = (from) =>
    nextPatients(task, from).map((notes) => notes.reduce((sum, { text }) => sum + text.length, 0));
  expect([sizes(0), sizes(2)]).toEqual([[100_000, 100_000], [5]]);
  expect(nextPatients(task, 0)[0][0].entities).toEqual(entities);
});

test('a language model is reused only for a network of the same shape', async () => {
  const cache = new Map();
  const host = {
    progress: async () => {},
    recall: async (key) => cache.get(key),
    remember: async (key, bytes) => cache.set(key, bytes),
  };
  const names = async (...set) => {
    const settings = resolveSettings('fast', 'teacher', [...TINY, 'transfer=true', ...set]);
    const { languageModel } = await pretrain(
      range(40).map((i) => `Has fever on day ${i}.`),
      false,
      settings,
      host,
    );
    return [...languageModel.weights.keys()];
  };
  expect(await names()).toContain('filters.weights');
  expect(await names('characterCnn=mixed')).toContain('filters3.weights');
  await names('epochs=9');
  expect(cache.size).toBe(3);
});
