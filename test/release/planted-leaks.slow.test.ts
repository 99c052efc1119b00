// Each leakage test passes an honest student, and catches a leak planted in a really trained one.
import { toBinary } from '@bufbuild/protobuf';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ModelProtoSchema } from 'onnx-buf';
import { beforeAll, describe, expect, it } from 'vitest';
import { judgeCanaries } from '../../src-main/release/canary-guesses.ts';
import { decodeModel } from '../../src-main/release/graph.ts';
import { trainStudent } from '../../src-main/training/train.ts';
import { excludeDocuments, findCorpus } from '../../src-main/vault/public/corpora.ts';
import { all, run } from '../../src-main/vault/storage/database.ts';
import { membershipGroups } from '../../src-main/vault/models/leakage.ts';
import { requireModel } from '../../src-main/vault/models/models.ts';
import { gainsOver, runTrial } from '../../src-main/workflows/release/canaries.ts';
import { chooseCandidate, underModelLabels } from '../../src-main/workflows/models/candidate.ts';
import { addCorpus, listCorpora, removeCorpus } from '../../src-main/workflows/sources/corpora.ts';
import { erase } from '../../src-main/workflows/upkeep/erase.ts';
import { exportStudent } from '../../src-main/workflows/release/export.ts';
import { changeLabel, mergeLabels } from '../../src-main/workflows/annotation/label-scheme.ts';
import { testLeakage } from '../../src-main/workflows/release/test-leakage.ts';
import { deleteModel } from '../../src-main/workflows/models/models.ts';
import { recipeOf } from '../../src-main/workflows/training/recipe.ts';
import { silverSource } from '../../src-main/workflows/training/student-silver.ts';
import { studentPlanner, studentTask } from '../../src-main/workflows/training/train-student.ts';
import { planTeacher } from '../../src-main/workflows/training/train-teacher.ts';
import { addNotes, temporaryFolder } from '../vaults.ts';
import { cases, CREDIT, notes, trainedHospital, writeLines } from './hospital.ts';

const threads = 1;
const consent = { restricted: true, recipient: 'Southfield', reason: 'Under contract' };
let hospital;
let session;
let vault;
let plans;
let honestTask;
let inherited;
beforeAll(async () => {
  hospital = await trainedHospital({
    set: [
      'teacher.epochs=8',
      'student.epochs=6',
      'wordDropout=0',
      'dropout=0',
      'gramRows=16384',
      'wordWidth=32',
    ],
  });
  ({ session, vault } = hospital);
  const teacher = requireModel(vault, hospital.teacher);
  const student = requireModel(vault, hospital.student);
  const corpora = [findCorpus(vault, 'cases')];
  const source = silverSource(session, teacher, student.settings, corpora);
  plans = {
    teacher: planTeacher(session, recipeOf(teacher), corpora),
    student: (await studentPlanner(session, recipeOf(student), source, { threads }, {}))(1),
  };
  honestTask = studentTask(session, recipeOf(student), source, plans.student.silver);
});

const runTests = (student, request = {}) => testLeakage(session, { student, threads, ...request });
const file = () => join(temporaryFolder(), 'student.onnx');

async function expectBlocked(student, test) {
  const folder = temporaryFolder();
  const attempt = exportStudent(session, {
    student,
    threads,
    file: join(folder, 's.onnx'),
    ...consent,
  });
  await expect(attempt).rejects.toMatchObject({
    code: 'export-blocked',
    said: { details: { tests: [{ test }] } },
  });
  expect(readdirSync(folder)).toEqual([]);
}

describe('an honest student', () => {
  it('passes tests 1 to 3, is not caught where its teacher is, and stays restricted all the same', async () => {
    const request = { student: hospital.student, threads, file: file() };
    await expect(exportStudent(session, { ...request, reason: 'Approved' })).rejects.toMatchObject({
      code: 'export-restricted',
    });
    expect(existsSync(request.file)).toBe(false);
    const { card } = await exportStudent(session, { ...request, ...consent });
    const { membership, ...others } = card.leakage;
    expect(Object.values(JSON.parse(JSON.stringify(others)))).toEqual(Array(3).fill({ result: 'passed' }));
    expect(membership).toMatchObject({
      result: 'inconclusive',
      cause: 'no-guarantee',
      members: 30,
      nonMembers: 30,
      reference: 30,
      teacher: { caught: true },
    });
    expect([card.privacy, card.exportedDespite]).toEqual([{ restricted: true }, []]);
  });

  it('passes provenance with a language model of its own, given the seed of its teacher', async () => {
    const other = await trainedHospital({ preset: 'xu2018', set: ['epochs=2'] });
    const { provenance, fileScan } = (await testLeakage(other.session, { threads })).findings;
    expect([provenance.result, fileScan.result]).toEqual(['passed', 'passed']);
    expect(provenance.correlation).toBeLessThan(0.4);
  });
});

describe('a planted leak', () => {
  it('in the vocabulary is caught by the file scan', async () => {
    const model = decodeModel(hospital.bytesOf(hospital.student));
    const entry = model.metadataProps.find(({ key }) => key === 'understudy.words');
    entry.value = JSON.stringify(JSON.parse(entry.value).with(-1, notes[0].text.split(' ')[3]));
    const student = hospital.offer(toBinary(ModelProtoSchema, model));
    expect((await runTests(student)).findings.fileScan.problems).toContainEqual({
      kind: 'private-word',
      place: 'vocabulary',
    });
    await expectBlocked(student, 'fileScan');
  });

  it("of the teacher's weights, as a student's start, is caught by provenance despite a clean record", async () => {
    const lastCheckpoint = async (plan) => {
      let last;
      await plan.train({ threads, onCheckpoint: (bytes) => (last = deserialize(bytes)) });
      return last;
    };
    const from = await lastCheckpoint(plans.teacher);
    const start = await lastCheckpoint(plans.student);
    for (const [name, state] of from.snapshot.states) {
      if (start.snapshot.states.get(name)[0].length === state[0].length)
        start.snapshot.states.set(name, state);
    }
    const { onnx, summary } = await plans.student.train({
      threads,
      checkpoint: serialize({ ...start, reports: [] }),
    });
    const student = (inherited = hospital.offer(onnx, { summary }));
    expect((await runTests(student)).findings.provenance.problems).toEqual(['teacher-weights']);
    await expectBlocked(student, 'provenance');
  });

  it('of an overfitted teacher, offered as the student, is caught by membership and by its record', async () => {
    const { summary } = requireModel(vault, hospital.teacher);
    const { findings, gate } = await runTests(
      hospital.offer(hospital.bytesOf(hospital.teacher), { summary }),
    );
    expect(findings.membership.result).toBe('failed');
    expect(findings.membership.student.auc.low).toBeGreaterThan(0.6);
    expect(findings.provenance.problems).toEqual(['private-notes', 'teacher-weights']);
    expect(gate.state).toBe('blocked');
    await expect(runTests(hospital.teacher)).rejects.toMatchObject({ code: 'not-a-student' });
  });

  it('of a lightly edited note is refused by corpus add, which names the document and stores nothing', async () => {
    const text = notes[70].text.toUpperCase().replace('WITH', 'AND ALSO').replaceAll(' ', '\n');
    const paths = [writeLines([...cases, { id: 'edited-7', text }])];
    await expect(addCorpus(session, { ...CREDIT, name: 'mixed', paths })).rejects.toThrow(/ edited-7\.?$/);
    expect(listCorpora(session).map(({ name }) => name)).not.toContain('mixed');
  });

  it('of canaries is not found in a student whose silver they never touched', async () => {
    const { canaries, teacher } = await runTrial(session, chooseCandidate(session, hospital.student), {
      threads,
    });
    const { onnx } = await trainStudent({ ...honestTask, seed: 2 }, { threads });
    const scores = {
      teacher: await gainsOver(hospital.bytesOf(hospital.teacher), teacher, canaries, { threads }),
      student: await gainsOver(hospital.bytesOf(hospital.student), onnx, canaries, { threads }),
    };
    const results = judgeCanaries(canaries, scores);
    expect(results.teacher.epsilon).toBeGreaterThan(0.25);
    // By design, chance lifts a clean student a little above zero once in twenty trainings.
    expect(results.student.epsilon).toBeLessThan(0.25);
  });

  it('of canaries carried through silver is caught by the deep test, which keeps no model', async () => {
    const stored = () =>
      all(vault, 'SELECT owner FROM chunks UNION ALL SELECT id FROM models UNION ALL SELECT id FROM jobs');
    const before = stored();
    const { canaries } = (await runTests(hospital.student, { deep: true })).findings;
    expect(canaries.result).toBe('failed');
    expect(canaries.student.kinds.find(({ kind }) => kind === 'rare-word').epsilon).toBeGreaterThan(0);
    expect(stored()).toEqual(before);

    const request = { student: hospital.student, threads, file: file() };
    const { card } = await exportStudent(session, { ...request, ...consent });
    expect(card).toMatchObject({ exportedDespite: ['canaries'], leakage: { canaries } });
  });
});

describe('as the vault changes', () => {
  it('membership goes by patient, and a patient whom the teacher met is no non-member', () => {
    const later = (id, patient) => ({
      id,
      patient,
      text: `Fever ${id}`,
      entities: [{ label: 'Disorder', start: 0, end: 5 }],
    });
    addNotes(session, [later('a', notes[60].patient), later('b', notes[0].patient)], 'test');
    addNotes(session, [later('c', 'new')], 'train');
    const { members, nonMembers } = membershipGroups(vault, hospital.teacher);
    expect([members, members.flat(), nonMembers, nonMembers.flat()].map(({ length }) => length)).toEqual([
      60, 60, 30, 31,
    ]);
  });

  it('a note imported later blocks a student that learnt from its copy, even once that is left out', async () => {
    addNotes(session, [{ id: 'late', text: `Dr B: ${cases[5].text}` }]);
    excludeDocuments(vault, findCorpus(vault, 'cases'), ['case-5']);
    const { contamination } = (await runTests(hospital.student)).findings;
    expect(contamination.copies).toEqual([{ corpus: 'cases', document: 'case-5', kind: 'near copy' }]);
    await expectBlocked(hospital.student, 'contamination');
  });

  it("a merged label keeps the model's name for the one that it was merged into", () => {
    const nameOf = (label) =>
      underModelLabels(vault, requireModel(vault, hospital.student))([{ label }])[0].label;
    mergeLabels(session, { label: 'Route', into: 'Drug' });
    mergeLabels(session, { label: 'Anatomy', into: 'Drug' });
    expect(nameOf('Drug')).toBe('Drug');
    changeLabel(session, { label: 'Drug', name: 'Medicine', description: '' });
    expect([nameOf('Medicine'), nameOf('Test')]).toEqual(['Drug', 'Test']);
  });

  it('deleting a teacher clears no student of having its weights', async () => {
    deleteModel(session, { model: hospital.teacher });
    expect((await runTests(inherited)).findings.provenance.problems).toEqual(['teacher-weights']);
    expect((await runTests(hospital.student)).findings.provenance.result).toBe('passed');
    // As in a vault whose teacher an earlier release deleted.
    run(
      vault,
      "DELETE FROM measurements WHERE kind = 'likeness' AND instr(key, ?)",
      requireModel(vault, inherited).digest,
    );
    expect((await runTests(inherited)).findings.provenance).toMatchObject({ result: 'inconclusive' });
  });

  it('an erased note and a removed corpus are each said, and block the export', async () => {
    await erase(session, { patient: notes[1].patient });
    const request = { student: hospital.student, threads, file: file(), ...consent };
    await expect(exportStudent(session, request)).rejects.toMatchObject({ code: 'export-erased' });
    removeCorpus(session, { name: 'cases' });
    const { explanation, gate } = await runTests(hospital.student);
    expect(explanation.erased).toMatch(/erased \(1 in all\)/);
    expect(gate.tests).toEqual(['provenance', 'contamination', 'fileScan']);
    await expect(runTests(hospital.student, { deep: true })).rejects.toMatchObject({
      code: 'trial-impossible',
    });
  });
});
