import { hash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { inWords } from '../../src-main/messages/catalogue.ts';
import { UnderstudyError } from '../../src-main/runtime/errors.ts';
import { all, longWrite, run } from '../../src-main/vault/storage/database.ts';
import { runJob } from '../../src-main/vault/models/jobs.ts';
import { estimateRun, recommendRun } from '../../src-main/workflows/training/forecast.ts';
import { deleteJob, listJobs, resumeJob } from '../../src-main/workflows/training/jobs.ts';
import { writeWhenFree } from '../../src-main/workflows/patience.ts';
import { chooseRecipe } from '../../src-main/workflows/training/recipe.ts';
import { observeRun } from '../../src-main/workflows/training/run-outcome.ts';
import { runPipeline } from '../../src-main/workflows/training/run.ts';
import { planKey } from '../../src-main/workflows/training/training-job.ts';
import { sampleNotes } from '../sample.ts';
import { TINY } from '../tiny.ts';
import { addNotes, temporaryVault } from '../vaults.ts';
import { smallVault } from './small-job.ts';

vi.mock('node:timers/promises', async (original) => {
  const real = await original();
  return { ...real, setTimeout: () => real.setTimeout(1) };
});

const request = { corpora: ['reports'], preset: 'fast', set: TINY, device: 'cpu', threads: 1 };

test('a checkpoint is not resumed once the notes have changed, and goes with its run', async () => {
  const { session, vault } = await smallVault();
  const notices = [];
  async function stopInTeacher() {
    const abort = new AbortController();
    const onEpoch = ({ epoch }) => epoch === 2 && abort.abort();
    const controls = { signal: abort.signal, onEpoch, onNotice: ({ id }) => notices.push(id) };
    await expect(runPipeline(session, request, controls)).rejects.toMatchObject({ code: 'cancelled' });
  }
  const checkpoints = () => all(vault, `SELECT DISTINCT owner FROM chunks WHERE owner LIKE 'job:%'`);

  await stopInTeacher();
  addNotes(session, sampleNotes.slice(60, 62), 'train');
  await stopInTeacher();
  expect(notices).toContain('starting-again');
  expect(notices).not.toContain('resuming');
  expect(checkpoints()).toHaveLength(1);

  deleteJob(session, { job: listJobs(session).find(({ kind }) => kind === 'run').id });
  expect([...listJobs(session), ...checkpoints()]).toEqual([]);
});

test('a run that was stored under another key is resumed, and does not stay behind', async () => {
  const { session, vault } = await smallVault();
  const earlier = { kind: 'run', key: 'of a release with other settings', request, startedBy: 'admin' };
  await expect(runJob(vault, earlier, () => Promise.reject(new Error('Stopped')))).rejects.toThrow('Stopped');
  await resumeJob(session, { job: listJobs(session)[0].id });
  expect(listJobs(session).map(({ kind, state }) => `${kind} ${state}`)).toEqual([
    'student done',
    'teacher done',
    'run done',
  ]);
});

test('a run says which of its models it trained, and a seed that would train both', async () => {
  const { session } = await smallVault();
  const runWith = (changes) =>
    observeRun(session, async () => (await runPipeline(session, { ...request, ...changes })).student);
  expect(await runWith()).toMatchObject({ trained: 'both', teacher: 1, model: 2 });
  const again = await runWith();
  expect(again).toMatchObject({ trained: 'neither', teacher: 1, model: 2 });
  const set = [...TINY, 'student.epochs=1'];
  expect(await runWith({ set })).toMatchObject({ trained: 'student', teacher: 1, model: 3 });
  expect(await runWith({ seed: again.unusedSeed })).toMatchObject({ trained: 'both', teacher: 4, model: 5 });
});

test("a stored job's error is read in either language, and one that another release stored in its English", async () => {
  const { session, vault } = await temporaryVault();
  const failing = () => Promise.reject(new UnderstudyError('no-model', { id: 7 }));
  await expect(
    runJob(vault, { kind: 'run', key: 'k', request, startedBy: 'admin' }, failing),
  ).rejects.toThrow();
  const error = (language) => inWords(listJobs(session)[0].error, language);
  expect([error('en'), error('fr')]).toEqual([
    'The vault has no model 7.',
    'Le coffre n’a pas de modèle nº 7.',
  ]);

  const text = 'Training became unstable.';
  const renamed = { text, said: { id: 'since-renamed' } };
  const reshaped = { text, said: { id: 'no-model', details: { number: 7 } } };
  for (const stored of [text, JSON.stringify(renamed), JSON.stringify(reshaped)]) {
    run(vault, 'UPDATE jobs SET error = ?', stored);
    expect(error('en')).toBe(text);
    expect(error('fr')).toContain(`en anglais : « ${text} »`);
  }
});

test('a plan has the key under which vaults hold its model', () => {
  const task = { settings: { epochs: 2 }, seed: 1, preset: 'fast', labels: ['A'], language: 'en' };
  const stored =
    '{"language":"en","labels":["A"],"preset":"fast","seed":1,"settings":{"epochs":2}}\n7\n[1]\n';
  expect(planKey(task, 7, [[1]])).toBe(hash('sha256', stored));
});

test('a result waits for an import to finish', async () => {
  const { vault } = await temporaryVault();
  const waiting = Promise.withResolvers();
  const importing = longWrite(vault, () => waiting.promise);
  expect(await writeWhenFree(vault, () => 'saved', { onNotice: waiting.resolve })).toBe('saved');
  await importing;
});

test('a setting may be for one model, and the last one wins', () => {
  const epochs = (...set) =>
    ['teacher', 'student'].map((kind) => chooseRecipe(kind, { set }).settings.epochs);
  expect(epochs('epochs=3', 'Student.epochs=5')).toEqual([3, 5]);
  expect(epochs('teacher.epochs=5', 'epochs=3')).toEqual([3, 3]);
});

test('the estimate follows the preset of each model', async () => {
  const { session } = await smallVault();
  const fast = await estimateRun(session, { corpora: ['reports'], device: 'cpu', preset: 'fast' });
  const mixed = await estimateRun(session, {
    corpora: ['reports'],
    device: 'cpu',
    preset: 'fast',
    studentPreset: 'xu2018',
  });
  expect(mixed.teacher).toBe(fast.teacher);
  expect(mixed.student).toBeGreaterThan(fast.student);
});

test('the more accurate teacher is offered where it fits in the time that is given', async ({
  onTestFinished,
}) => {
  const { session } = await smallVault();
  const where = { corpora: ['reports'], device: 'cpu' };
  const offered = (seconds) => recommendRun(session, { ...where, seconds });
  const deepest = await estimateRun(session, { ...where, preset: 'best', studentPreset: 'fast' });
  // The processor is not timed again while the clock stands still.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const seconds = deepest.teacher + deepest.label + deepest.student;
  expect(await offered(seconds)).toEqual({ preset: 'best', encoder: 'facebookai/roberta-base' });
  expect(await offered(seconds - 1)).toEqual({ preset: 'best', encoder: 'distilbert-base-uncased' });
  expect(await offered(1)).toEqual({ preset: 'fast', encoder: 'distilbert-base-uncased' });
});
