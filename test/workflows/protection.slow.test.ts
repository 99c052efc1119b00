// The protected job, from notes to a spent budget, on a tiny encoder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { inWords } from '../../src-main/messages/catalogue.ts';
import { PRESETS } from '../../src-main/network/presets.ts';
import { readStudent } from '../../src-main/release/files.ts';
import { findCorpus } from '../../src-main/vault/public/corpora.ts';
import { storeCorrection } from '../../src-main/vault/public/corrections.ts';
import { all } from '../../src-main/vault/storage/database.ts';
import { ensureLabel } from '../../src-main/vault/notes/labels.ts';
import { listLayers } from '../../src-main/vault/search/entity-layers.ts';
import { readModelBytes, requireModel, saveModel } from '../../src-main/vault/models/models.ts';
import { backUp, restoreBackup } from '../../src-main/workflows/upkeep/backup.ts';
import { keepReceived } from '../../src-main/workflows/received/received.ts';
import { showBudget } from '../../src-main/workflows/release/budget.ts';
import { correctionQueue, finishSilver } from '../../src-main/workflows/annotation/correct-silver.ts';
import { addEncoder } from '../../src-main/workflows/sources/encoders.ts';
import { erase, liftErasure } from '../../src-main/workflows/upkeep/erase.ts';
import { drawUpDossier, openDossier } from '../../src-main/workflows/release/dossier.ts';
import { exportStudent } from '../../src-main/workflows/release/export.ts';
import { testLeakage, isCurrent, saveReport } from '../../src-main/workflows/release/test-leakage.ts';
import { deleteModel, inspectModel, listModels } from '../../src-main/workflows/models/models.ts';
import { measureCost, showCost } from '../../src-main/workflows/study/protection-cost.ts';
import { chooseRecipe } from '../../src-main/workflows/training/recipe.ts';
import { runPipeline } from '../../src-main/workflows/training/run.ts';
import { silverFor, silverSource } from '../../src-main/workflows/training/student-silver.ts';
import { trainStudent } from '../../src-main/workflows/training/train-student.ts';
import { planTeacher, trainTeacher } from '../../src-main/workflows/training/train-teacher.ts';
import { writeEncoder } from '../encoders.ts';
import { cases, notes } from '../release/hospital.ts';
import { TINY } from '../tiny.ts';
import { addNotes, cli, openSession, PASSPHRASE, temporaryFolder, temporaryVault } from '../vaults.ts';
import { addDocuments } from './small-job.ts';

const threads = 1;
/** Three teachers of ε = 8, by Google's dp-accounting. */
const THREE = expect.closeTo(15.86, 1);
const request = {
  corpora: ['cases'],
  set: ['encoder=tiny', 'wordWidth=16', 'gramRows=512', 'teacher.epochs=6', 'student.epochs=3'],
  threads,
};
const local = { corpora: ['cases'], preset: 'fast', set: [...TINY, 'epochs=1'], threads };
const encoder = writeEncoder(temporaryFolder());
const file = () => join(temporaryFolder(), 'student.onnx');
const consent = { restricted: true, recipient: 'Southfield', reason: 'Under contract' };

async function hospitalOf(train, test = []) {
  const made = await temporaryVault({ notes: train, split: 'train' });
  const { session } = made;
  addNotes(session, test, 'test');
  await addDocuments(session, 'cases', cases.slice(0, 80));
  await addEncoder(session, { name: 'tiny', folder: encoder });
  return {
    ...made,
    run: (more, controls) => runPipeline(session, { ...request, ...more }, controls),
    send: (student, more, controls) =>
      exportStudent(session, { student, threads, file: file(), ...more }, controls),
  };
}

describe('the default run', () => {
  let hospital, session, vault, result, exported;
  beforeAll(async () => {
    hospital = await hospitalOf(notes.slice(0, 60), notes.slice(60));
    ({ session, vault } = hospital);
    ensureLabel(vault, 'Unused');
    const abort = new AbortController();
    const onEpoch = ({ epoch }) => epoch === 3 && abort.abort();
    await expect(hospital.run({}, { signal: abort.signal, onEpoch })).rejects.toMatchObject({
      code: 'cancelled',
    });
    const stages = new Set();
    result = await hospital.run({}, { onProgress: ({ stage }) => stages.add(stage) });
    expect([...stages].slice(0, 2)).toEqual(['contamination', 'teacher']);
    exported = await hospital.send(result.student);
  });

  test('resumes, takes the labels of the scheme, and leaves no features behind', () => {
    const { labels, summary } = requireModel(vault, result.teacher);
    expect(summary.epochs.map(({ epoch }) => epoch)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(labels).toContain('Unused');
    expect(all(vault, "SELECT owner FROM chunks WHERE from_notes OR owner LIKE '%scratch%'")).toEqual([]);
  });

  test('needs no flag to export, and its card holds nothing that was measured on notes', () => {
    const { card } = readStudent(exported.file);
    expect(card.privacy).toEqual({ unit: 'patient', epsilon: 8, delta: 1e-5 });
    expect(card.scores).toBeNull();
    expect(Object.keys(card.leakage)).toEqual(['provenance', 'contamination', 'fileScan']);
    expect(readFileSync(exported.file, 'latin1')).not.toContain(
      requireModel(vault, result.teacher).summary.guarantee.training,
    );
    expect(cli(['verify', exported.file]).stdout).toMatch(/Protected.*26 in 100.*ε = 8/s);
  });

  test('gives the same card in a vault of other patients', async () => {
    const other = await hospitalOf(notes.slice(50, 75));
    ensureLabel(other.vault, 'Unused');
    const { card } = await other.send((await other.run()).student);
    const withoutRandomNames = (each) =>
      JSON.stringify({ ...each, date: '' }).replace(/"[0-9a-f]{32}"/g, '""');
    expect(withoutRandomNames(card)).toBe(withoutRandomNames(exported.card));
  });

  test('draws other noise for the same seed', async () => {
    const again = await trainTeacher(session, request);
    expect(again.digest).not.toBe(requireModel(vault, result.teacher).digest);
    deleteModel(session, { model: again.id });
    expect(all(vault, 'SELECT DISTINCT teacher FROM protected_notes')).toEqual([{ teacher: result.teacher }]);
  });

  test('has its claim checked by both attacks, and reported with their intervals', async () => {
    const report = join(temporaryFolder(), 'report.html');
    const { findings, gate } = await testLeakage(session, { threads, deep: true, report });
    expect(findings.membership).toMatchObject({
      result: 'passed',
      members: 30,
      nonMembers: 30,
      reference: 30,
    });
    expect([findings.canaries.result, gate.state]).toEqual(['passed', 'open']);
    expect(readFileSync(report, 'utf8')).toMatch(/ε = 8.*\d\.\d\d \(\d\.\d\d – \d\.\d\d\)/s);
  });

  test('is blocked when its weights belie its claim', async () => {
    const set = [...TINY, 'epochs=10', 'wordDropout=0', 'dropout=0', 'gramRows=16384', 'wordWidth=32'];
    const overfitted = await trainTeacher(session, { ...local, set });
    const record = requireModel(vault, result.student);
    const guarantee = { ...record.summary.guarantee, epsilon: 1 };
    const forged = saveModel(
      vault,
      { ...record, summary: { ...record.summary, guarantee } },
      readModelBytes(vault, overfitted.id),
    );
    const { findings, gate } = await testLeakage(session, { student: forged, threads });
    expect(findings.membership.student.epsilon).toBeGreaterThan(1);
    expect(gate).toMatchObject({ state: 'blocked', tests: expect.arrayContaining(['membership']) });
    await expect(hospital.send(forged, consent)).rejects.toMatchObject({ code: 'export-blocked' });
    for (const model of [forged, overfitted.id]) deleteModel(session, { model });
  });

  test('passes its guarantee to a student of another network', async () => {
    const student = await trainStudent(session, local);
    expect(student.summary.guarantee).toEqual(requireModel(vault, result.teacher).summary.guarantee);
  });

  test("takes corrections of its own silver, and none of another teacher's", async () => {
    const other = await hospital.run(local);
    const [own, foreign, unknown] = correctionQueue(session)[0].next;
    finishSilver(session, { number: own, done: true });
    storeCorrection(vault, { document: foreign, entities: [], done: true, teacher: other.teacher }, 'admin');
    storeCorrection(vault, { document: unknown, entities: [], done: true, teacher: null }, 'admin');
    function corrected({ teacher, student }) {
      const { settings } = requireModel(vault, student);
      const source = silverSource(session, requireModel(vault, teacher), settings, [
        findCorpus(vault, 'cases'),
      ]);
      return silverFor(session, source, settings).flatMap(({ number, corrected }) =>
        corrected ? [number] : [],
      );
    }
    expect(corrected(result)).toEqual([own]);
    // A newer teacher for the clinicians is no reason to spend another budget.
    expect((await hospital.run()).teacher).toBe(result.teacher);
    const newer = await trainTeacher(session, request);
    expect(listLayers(vault)).toContainEqual({ id: other.teacher, kind: 'teacher' });
    deleteModel(session, { model: newer.id });
    expect(corrected(other)).toHaveLength(3);
    await expect(trainStudent(session, { ...request, preset: 'protected' })).rejects.toThrow(
      /cannot have a protected student/,
    );
  });

  test('has a teacher that learns public text annotated from scratch, and charges no patient for it', async () => {
    const [number] = correctionQueue(session)[0].blank;
    finishSilver(session, { number, unaided: true, done: true });
    const { id, summary } = await trainTeacher(session, request);
    const before = requireModel(vault, result.teacher).summary;
    expect(summary.words).toBeGreaterThan(before.words);
    expect(all(vault, 'SELECT 1 FROM protected_notes WHERE teacher = ?', id)).toHaveLength(60);
    deleteModel(session, { model: id });
    finishSilver(session, { number, done: false });
  });

  test('shows what protection cost, until the test notes change', async () => {
    const { unprotected, patients } = await measureCost(session, { model: result.student, threads });
    expect([patients, unprotected.exact.micro.gold]).toEqual([60, 270]);
    expect(unprotected.exact.micro.f1).toBeGreaterThan(result.scores.student.exact.micro.f1);
    const audit = await testLeakage(session, { student: result.student, threads });
    expect(isCurrent(session, audit)).toBe(true);

    addNotes(session, [{ id: 'late', text: 'Has gout', entities: [] }], 'test');
    expect((await showCost(session, { model: result.student })).unprotected).toBeUndefined();
    expect(isCurrent(session, audit)).toBe(false);
    const folder = temporaryFolder();
    expect(() =>
      saveReport(session, { tested: audit, file: join(folder, 'r.html'), language: 'en' }),
    ).toThrow(/has changed/);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('the budget', () => {
  // The first has no patient id, and the next two are of one patient.
  const first = notes
    .slice(0, 13)
    .map((note, i) => ({ ...note, patient: i === 0 ? undefined : `MRN-${9000 + Math.max(i, 2)}` }));
  const backup = join(temporaryFolder(), 'vault.backup');
  const students = [];
  let hospital, session, sentAfterBackup;
  beforeAll(async () => {
    hospital = await hospitalOf(first);
    ({ session } = hospital);
    for (const seed of [1, 2, 3, 4]) students.push((await hospital.run({ seed })).student);
    await backUp(session, { file: backup });
  });

  test('counts a teacher when its first student leaves, and only then', async () => {
    expect(showBudget(session)).toMatchObject({ limit: 16, spent: 0, teachersLeft: 3, teachers: [] });
    await hospital.send(students[0]);
    await hospital.send(students[0], { recipient: 'Another' });
    await hospital.send((await trainStudent(session, { ...request, seed: 5, teacher: students[0] - 1 })).id);
    expect(JSON.parse(cli(['budget', '--json'], hospital.env).stdout)).toMatchObject({
      spent: 8,
      teachersLeft: 2,
      patients: [{ epsilon: 8, patients: 12 }],
      teachers: [{ epsilon: 8, patients: 12, exports: 3 }],
    });
  });

  test('stands in a dossier, with what its student would add, which spends nothing', async () => {
    const typed = { recipient: 'a', purpose: 'b', legalBasis: 'c', terms: 'd', reviewOn: '2999-01-01' };
    const { id: dossier } = await drawUpDossier(session, { ...typed, student: students[1], threads });
    const { en } = openDossier(session, { dossier }).contents;
    const { budget, guarantee, comparison } = Object.fromEntries(
      en.map((section) => [section.name, section]),
    );
    // Two teachers of ε = 8, by Google's dp-accounting.
    expect(budget.facts.map(([, value]) => value).join('; ')).toMatch(
      /^3; 1; ε = 8; ε = 12\.(2[5-9]|3\d?); ε = 16$/,
    );
    expect(guarantee.facts[1][1]).toMatch(/ε = 8 at δ = 0.00001, .* μ = 1.666$/);
    expect(comparison.lead).toContain('only their labels');
    expect(showBudget(session).spent).toBe(8);
  });

  test('composes exactly, and refuses the export that would pass the limit', async () => {
    sentAfterBackup = await hospital.send(students[1]);
    await hospital.send(students[2]);
    expect(showBudget(session)).toMatchObject({ spent: THREE, teachersLeft: 0, atLimit: 12 });
    await expect(hospital.send(students[3], consent)).rejects.toMatchObject({ code: 'export-over-budget' });
    await expect(hospital.run({ seed: 4 })).rejects.toMatchObject({ code: 'budget-spent' });
    await hospital.send(students[2]);
  });

  test('is not renewed by erasing a patient and importing them again, even under other ids', async () => {
    const erased = [{ note: first[0].id }, { patient: 'MRN-9002' }, { patient: 'MRN-9003' }];
    for (const target of erased) await erase(session, target);
    expect(showBudget(session).patients).toEqual([{ epsilon: THREE, patients: 12 }]);
    await expect(hospital.send(students[3])).rejects.toMatchObject({ code: 'export-over-budget' });
    const fresh = notes.slice(20, 26);
    const back = [
      { ...first[0], id: 'other id' },
      { ...notes[19], patient: 'MRN-9002' },
      { ...first[3], id: 'other patient', patient: 'MRN-1' },
    ];
    for (const target of erased) liftErasure(session, target);
    addNotes(session, [...back, ...fresh], 'train');
    const notices = [];
    const { teacher, student } = await hospital.run({}, { onNotice: (said) => notices.push(inWords(said)) });
    expect(inspectModel(session, { model: teacher }).notes.train).toEqual(fresh.map(({ id }) => id));
    expect(notices.join()).toContain('budget is spent: 12 patients');
    await hospital.send(student);
    expect(showBudget(session).patients).toEqual([
      { epsilon: THREE, patients: 12 },
      { epsilon: 8, patients: 6 },
    ]);
  });

  test('warns after a restore, and of a restricted export, and counts a file that comes back', async () => {
    const folder = join(temporaryFolder(), 'vault');
    await restoreBackup({ file: backup, folder, user: 'admin', passphrase: PASSPHRASE });
    const restored = await openSession(folder);
    const { student } = await runPipeline(restored, local);
    await exportStudent(restored, { student, threads, file: file(), ...consent });
    const notices = [];
    await exportStudent(
      restored,
      { student: students[0], threads, file: file() },
      { onNotice: (said) => notices.push(inWords(said)) },
    );
    expect(notices.join()).toMatch(/restricted export \(12 in all\).*restored from a backup/s);
    expect(showBudget(restored)).toMatchObject({
      restricted: { exports: 1, patients: 12 },
      restoredFrom: expect.any(String),
    });
    expect(showBudget(session).restoredFrom).toBeUndefined();

    expect(showBudget(restored).spent).toBe(8);
    await keepReceived(restored, { file: sentAfterBackup.file, threads });
    expect(showBudget(restored).spent).toBeCloseTo(12.3, 1);
  });
});

test('a protected teacher is still recognised when a release adds a setting, and not when one changes', async () => {
  const { session } = await hospitalOf(notes.slice(0, 20));
  const recipe = chooseRecipe('teacher', request);
  const keyWith = (more) =>
    planTeacher(session, { ...recipe, settings: { ...recipe.settings, ...more } }, [
      findCorpus(session.vault, 'cases'),
    ]).key;
  const before = keyWith({});
  PRESETS.fast.teacher.later = 0;
  onTestFinished(() => delete PRESETS.fast.teacher.later);
  expect(keyWith({ later: 0 })).toBe(before);
  expect(keyWith({ later: 1 })).not.toBe(before);
  expect(keyWith({ epochs: 7 })).not.toBe(before);
});

test('notes that get one patient id after training void the guarantee, and count as a group', async () => {
  const unnamed = notes.slice(0, 8).map((note) => ({ ...note, patient: undefined }));
  const { session, run, send } = await hospitalOf(unnamed);
  const set = [...request.set, 'epsilon=4'];
  const { student } = await run({ set });
  expect((await send(student)).card.privacy.epsilon).toBe(4);
  addNotes(
    session,
    unnamed.slice(0, 2).map((note) => ({ ...note, patient: 'MRN-1' })),
  );
  await expect(send(student)).rejects.toMatchObject({ code: 'export-regrouped' });
  expect(showBudget(session).patients).toEqual([
    { epsilon: expect.closeTo(9.1, 1), patients: 1 },
    { epsilon: 4, patients: 6 },
  ]);
  const before = showBudget(session).patients;
  await erase(session, { patient: 'MRN-1' });
  await expect(send(student)).rejects.toMatchObject({ code: 'export-regrouped' });
  addNotes(session, [{ ...notes[30], patient: 'MRN-1' }]);
  expect(showBudget(session).patients).toEqual(before);
});

test('a shared text charges no other patient, and a rare label is pointed out', async () => {
  const own = { ...notes[0], entities: [{ label: 'Telling', start: 0, end: 3 }] };
  const { session, run, send } = await hospitalOf([own, ...notes.slice(1, 8)]);
  const notices = [];
  await send((await run()).student, {}, { onNotice: (said) => notices.push(inWords(said)) });
  expect(notices.join()).toMatch(/only one or two patients have each: .*Telling/);
  addNotes(session, [{ ...notes[1], id: 'template', patient: 'MRN-2' }]);
  expect(showBudget(session).patients).toEqual([
    { epsilon: 8, patients: 8 },
    { epsilon: 0, patients: 1 },
  ]);
});

test('no student is kept of a teacher that is deleted while it learns', async () => {
  const { session, run } = await hospitalOf(notes.slice(0, 8));
  const onEpoch = ({ kind, epoch }) =>
    kind === 'student' && epoch === 1 && deleteModel(session, { model: 1 });
  await expect(run({}, { onEpoch })).rejects.toMatchObject({ code: 'no-model' });
  expect(listModels(session)).toEqual([]);
});
