import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { Tagger } from '../../src-main/onnx/tagger.ts';
import { splitWords } from '../../src-main/text/words.ts';
import { trainStudent } from '../../src-main/training/train.ts';
import { tinyEncoder } from '../onnx/encoder-models.ts';
import { sampleNotes } from '../sample.ts';
import { TINY } from '../tiny.ts';

const silver = sampleNotes
  .filter((note) => note.entities)
  .slice(0, 40)
  .map((note) => ({ ...note, origin: 'public', corpus: 'sample' }));
const entities = silver.flatMap((note) => note.entities);
const encoder = { ...tinyEncoder(), origin: 'public', digest: 'tiny' };
/** The encoder's network reads one document, so what the student knows is its companion's. */
const taskWith = (...set) => ({
  language: 'en',
  labels: [...new Set(entities.map(({ label }) => label))],
  preset: 'best',
  seed: 1,
  settings: resolveSettings('best', 'student', [...TINY, 'epochs=6', 'encoderWords=1', ...set]),
  silver,
  encoder,
});
const machine = { threads: 1, device: 'cpu' };

async function shareFound({ onnx }) {
  const tagger = await Tagger.open(onnx);
  const found = await tagger.tag(silver.map(({ text }) => text));
  await tagger.close();
  const isFound = (at) => (gold) =>
    found[at].some(
      ({ start, end, label }) => start === gold.start && end === gold.end && label === gold.label,
    );
  return silver.flatMap((note, at) => note.entities.filter(isFound(at))).length / entities.length;
}

test('a student’s companion learns the silver that its encoder does not read, and resuming changes nothing', async () => {
  const checkpoints = [];
  const stages = new Set();
  const whole = await trainStudent(taskWith('companions=1'), {
    ...machine,
    onCheckpoint: (checkpoint) => checkpoints.push(checkpoint),
    onProgress: ({ stage }) => stages.add(stage),
  });
  const alone = await trainStudent(taskWith('companions=0'), machine);
  expect(await shareFound(whole)).toBeGreaterThan((await shareFound(alone)) + 0.3);
  expect([...stages].filter((stage) => ['companions', 'student'].includes(stage))).toEqual([
    'companions',
    'student',
  ]);
  expect(whole.summary.words).toBeGreaterThan(0.9 * silver.flatMap(({ text }) => splitWords(text)).length);
  expect(whole.summary.parameters).toBeGreaterThan(alone.summary.parameters);

  expect(checkpoints).toHaveLength(6);
  const epochs = [];
  const resumed = await trainStudent(taskWith('companions=1'), {
    ...machine,
    checkpoint: checkpoints[3],
    onEpoch: ({ epoch }) => epochs.push(epoch),
  });
  expect(epochs).toEqual([5, 6]);
  expect(hash('sha256', resumed.onnx)).toBe(hash('sha256', whole.onnx));
});
