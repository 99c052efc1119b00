// A restricted teacher's silver chooses the sentences that are varied, for its student and in the canary trial.
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { trainStudent } from '../../src-main/training/train.ts';
import { chooseCandidate } from '../../src-main/workflows/models/candidate.ts';
import { runTrial } from '../../src-main/workflows/release/canaries.ts';
import { exportStudent } from '../../src-main/workflows/release/export.ts';
import { temporaryFolder } from '../vaults.ts';
import { range } from './fixtures.ts';
import { cases, trainedHospital } from './hospital.ts';

vi.mock('../../src-main/training/train.ts', { spy: true });

const threads = 1;
const plain = range(200).map((i) => ({ id: `plain-${i}`, text: `Has ${i} with.` }));
const lastSilver = () => trainStudent.mock.lastCall[0].silver;
const variedIn = (silver) => silver.filter(({ varied }) => varied);
const textsOf = (documents) => documents.map(({ text }) => text);

let hospital;
let silver;
beforeAll(async () => {
  const set = ['teacher.epochs=8', 'student.epochs=1', 'variedWords=4000'];
  hospital = await trainedHospital({ set, documents: [...cases, ...plain] });
  silver = lastSilver();
});

test('documents without entities are seldom varied, and the student of such silver can leave', async () => {
  const isVaried = (kind) =>
    variedIn(silver).filter(({ id, text }) => id.startsWith(kind) && text !== '').length;
  expect(variedIn(silver)).toHaveLength(cases.length + plain.length);
  expect(isVaried('case')).toBeGreaterThan(180);
  expect(isVaried('plain')).toBeLessThan(80);
  const { card } = await exportStudent(hospital.session, {
    student: hospital.student,
    threads,
    file: join(temporaryFolder(), 'student.onnx'),
    restricted: true,
    recipient: 'Southfield',
    reason: 'Under contract',
  });
  expect(card.privacy).toEqual({ restricted: true });
});

test("the trial's student learns from the same documents, and the variations that its own teacher chose", async () => {
  const { session, student } = hospital;
  await runTrial(session, chooseCandidate(session, student), { threads });
  const trial = lastSilver();
  expect(trial.map(({ id, varied }) => [id, varied])).toEqual(silver.map(({ id, varied }) => [id, varied]));
  const originals = (documents) => textsOf(documents.filter(({ varied }) => !varied));
  expect(originals(trial)).toEqual(originals(silver));
  expect(textsOf(variedIn(trial))).not.toEqual(textsOf(variedIn(silver)));
});
