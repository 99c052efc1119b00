import { beforeAll, expect, test } from 'vitest';
import { inWords } from '../../src-main/messages/catalogue.ts';
import { scoreEntities } from '../../src-main/evaluation/scores.ts';
import { Tagger } from '../../src-main/onnx/tagger.ts';
import { all, run } from '../../src-main/vault/storage/database.ts';
import { membershipGroups } from '../../src-main/vault/models/leakage.ts';
import { readModelBytes } from '../../src-main/vault/models/models.ts';
import { privateNotes } from '../../src-main/vault/notes/notes.ts';
import { removeCorpus } from '../../src-main/workflows/sources/corpora.ts';
import { evaluateModel } from '../../src-main/workflows/models/evaluate.ts';
import { listJobs, resumeJob } from '../../src-main/workflows/training/jobs.ts';
import { labelCorpora } from '../../src-main/workflows/training/make-silver.ts';
import { listMistakes } from '../../src-main/workflows/models/mistakes.ts';
import { deleteModel, inspectModel, listModels } from '../../src-main/workflows/models/models.ts';
import { tagNotes } from '../../src-main/workflows/models/predict.ts';
import { runPipeline } from '../../src-main/workflows/training/run.ts';
import { trainStudent } from '../../src-main/workflows/training/train-student.ts';
import { trainTeacher } from '../../src-main/workflows/training/train-teacher.ts';
import { samplePublic } from '../sample.ts';
import { TINY } from '../tiny.ts';
import { addNotes, sessionAs } from '../vaults.ts';
import { addDocuments, smallVault, someNotes, someReports } from './small-job.ts';

const set = [...TINY, 'teacher.swapped=0.2', 'teacher.smoothing=0.1'];
const request = { corpora: ['reports'], preset: 'fast', set, device: 'cpu', threads: 1 };
let session, vault, result;

beforeAll(async () => {
  ({ session, vault } = await smallVault());
  result = await runPipeline(session, request);
});

test('the scores are those of the stored bytes on the test notes', async () => {
  const notes = [...privateNotes(vault, { split: 'test', done: true })];
  const tagger = await Tagger.open(readModelBytes(vault, result.teacher), { threads: 1 });
  const predicted = await tagger.tag(notes.map(({ text }) => text));
  await tagger.close();
  const scores = scoreEntities(notes.map(({ entities }, i) => ({ gold: entities, predicted: predicted[i] })));
  expect(scores.exact.micro.correct).toBeGreaterThan(0);
  expect(result.scores.teacher).toMatchObject({ notes: notes.length, ...scores });
  expect(inspectModel(session, { model: 'teacher' }).scores).toEqual(scores);
});

test('a teacher records its notes, none from the test split, and a student none at all', () => {
  const ids = (split) => [...privateNotes(vault, { split, done: true })].map(({ id }) => id);
  const teacher = inspectModel(session, { model: 'teacher' });
  expect(teacher).toMatchObject({
    notes: { train: ids('train'), dev: ids('dev') },
    students: [result.student],
  });
  const heldBack = [...privateNotes(vault, { split: 'test' })].map(({ id }) => id);
  expect(
    Object.values(teacher.notes)
      .flat()
      .filter((id) => heldBack.includes(id)),
  ).toEqual([]);
  expect(inspectModel(session, { model: 'student' })).toMatchObject({
    teacher: result.teacher,
    notes: { train: [], dev: [], unannotated: [] },
    corpora: [{ name: 'reports', documents: someReports.length }],
    summary: { learntFrom: { privateNotes: 0 } },
  });
});

test.each([
  ['once', [], ['teacher']],
  ['again, where dev steers the first fit', ['patience=1'], ['teacher', 'final-fit']],
])('a final fit learns from dev %s, and records it as learnt', async (_, set, expected) => {
  const { session, vault } = await smallVault();
  const stages = new Set();
  const { id } = await trainTeacher(
    session,
    { ...request, set: [...TINY, 'epochs=1', 'finalFit=true', ...set] },
    { onProgress: ({ stage }) => stages.add(stage) },
  );
  expect([...stages].filter((stage) => ['teacher', 'final-fit'].includes(stage))).toEqual(expected);
  const notes = ['train', 'dev'].flatMap((split) => [...privateNotes(vault, { split, done: true })]);
  expect(notes.some(({ split }) => split === 'dev')).toBe(true);
  const teacher = inspectModel(session, { model: id });
  expect(teacher.notes.train.toSorted()).toEqual(notes.map(({ id }) => id).toSorted());
  if (set.length === 0)
    expect(teacher.summary.entities).toBe(notes.flatMap(({ entities }) => entities).length);
  expect(membershipGroups(vault, id).others).toEqual([]);
});

test('a run cancelled in each model resumes to the same student, and then has nothing left to do', async () => {
  const other = await smallVault();
  const stages = new Set();
  for (const stopIn of ['teacher', 'student']) {
    const abort = new AbortController();
    const onEpoch = ({ kind, epoch }) => kind === stopIn && epoch === 2 && abort.abort();
    const running = runPipeline(other.session, request, { signal: abort.signal, onEpoch });
    await expect(running).rejects.toMatchObject({ code: 'cancelled' });
  }
  const jobs = listJobs(other.session);
  expect(jobs.map(({ kind, state }) => `${kind} ${state}`)).toEqual([
    'student cancelled',
    'teacher done',
    'run cancelled',
  ]);

  const notices = [];
  const epochs = [];
  const controls = {
    onNotice: (said) => notices.push(inWords(said)),
    onEpoch: (report) => epochs.push(report),
  };
  const { model } = await resumeJob(other.session, { job: jobs[2].id }, controls);
  expect(notices.join()).toMatch(/Keeping teacher.*Resuming the student/);
  expect(inspectModel(other.session, { model }).digest).toBe(
    inspectModel(session, { model: 'student' }).digest,
  );
  const studentEpochs = epochs.filter(({ kind }) => kind === 'student').map(({ epoch }) => epoch);
  expect(studentEpochs).toEqual(
    inspectModel(session, { model: 'student' }).summary.epochs.map(({ epoch }) => epoch),
  );

  await runPipeline(other.session, request, { onProgress: ({ stage }) => stages.add(stage) });
  expect(listModels(other.session)).toHaveLength(2);
  expect([...stages].filter((stage) => ['teacher', 'label', 'student'].includes(stage))).toEqual([]);
});

test('labelling and tagging do only what is left', async () => {
  const silver = () => all(vault, 'SELECT document, entities FROM silver ORDER BY document');
  const before = silver().length;
  run(vault, 'DELETE FROM silver WHERE document > 25');
  await expect(trainStudent(session, request)).rejects.toMatchObject({ code: 'silver-unfinished' });
  await addDocuments(session, 'more', samplePublic.slice(-4));
  const steps = [];
  const onProgress = ({ done, total }) => steps.push([done, total]);
  const labelled = await labelCorpora(session, { corpora: ['reports', 'more', 'more'] }, { onProgress });
  expect([steps[0], steps.at(-1)]).toEqual([
    [25, 34],
    [34, 34],
  ]);
  expect(labelled.corpora).toMatchObject([
    { name: 'more', documents: 4 },
    { name: 'reports', documents: 30 },
  ]);
  expect(silver()).toHaveLength(before + 4);

  const total = someNotes.length;
  expect(await tagNotes(session, { model: 'teacher' })).toMatchObject({
    tagged: total - result.scores.teacher.notes,
    total,
  });
  addNotes(session, [{ id: 'new', text: 'Seen today with a cough.' }]);
  expect(await tagNotes(session, { model: 'teacher' })).toMatchObject({ tagged: 1, total: total + 1 });
});

test('the mistakes add up to the score, and only a clinician sees their words', async () => {
  const { gold, correct } = (await evaluateModel(session, { model: 'student' })).exact.micro;
  const { counts, mistakes } = await listMistakes(session, { model: 'student', limit: 1000 });
  expect(counts.missed + counts.label + counts.boundary).toBe(gold - correct);
  for (const { note, excerpt } of mistakes)
    expect(someNotes.find(({ id }) => id === note.id).text.startsWith(excerpt.text, excerpt.start)).toBe(
      true,
    );

  const page = await listMistakes(await sessionAs(session, 'officer'), {
    model: 'student',
    label: 'Disorder',
    kind: 'missed',
  });
  expect(page.total).toBeGreaterThan(0);
  for (const mistake of page.mistakes)
    expect(mistake).toMatchObject({ gold: { label: 'Disorder' }, excerpt: undefined });
});

test('a clinician may not train, label, score or delete', async () => {
  const clinician = await sessionAs(session, 'clinician');
  for (const workflow of [
    runPipeline,
    trainTeacher,
    trainStudent,
    labelCorpora,
    evaluateModel,
    listMistakes,
    deleteModel,
    listJobs,
  ])
    await expect(async () => workflow(clinician, { ...request, model: 1 })).rejects.toMatchObject({
      code: 'role',
    });
});

test('a run refuses a corpus that a later note is in, before any training', async () => {
  addNotes(session, [{ id: 'published', text: someReports[0].text }]);
  const jobs = listJobs(session).length;
  await expect(runPipeline(session, request)).rejects.toMatchObject({ code: 'corpus-copies-notes' });
  expect(listJobs(session)).toHaveLength(jobs);
});

test('deleting a teacher or a corpus names the students that rest on it', () => {
  expect(deleteModel(session, { model: result.teacher }).students).toEqual([result.student]);
  expect(all(vault, 'SELECT * FROM silver')).toEqual([]);
  expect(listModels(session).map(({ id }) => id)).toEqual([result.student]);
  expect(inspectModel(session, { model: result.teacher }).notes.train).not.toEqual([]);
  expect(removeCorpus(session, { name: 'reports' }).students).toEqual([result.student]);
});

test('a run warns of a label that the notes hold and the public text does not', async () => {
  const notes = someNotes
    .filter(({ entities }) => entities)
    .map(({ text, entities, ...note }) => ({
      ...note,
      text: `MRN 4471902.\n${text}`,
      entities: [
        { label: 'Record', start: 0, end: 11 },
        ...entities.map(({ label, start, end }) => ({ label, start: start + 13, end: end + 13 })),
      ],
    }));
  const said = [];
  await runPipeline((await smallVault(notes)).session, request, { onNotice: (notice) => said.push(notice) });
  const warning = said.map((notice) => inWords(notice)).find((words) => words.includes('almost nothing'));
  expect(warning).toContain('Record');
  expect(['Disorder', 'Dose', 'Drug', 'Test'].filter((label) => !warning.includes(label))).not.toEqual([]);
});
