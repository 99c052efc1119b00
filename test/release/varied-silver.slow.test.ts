// A restricted teacher's silver chooses the sentences that are varied, for its student and in the canary trial.
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { trainStudent } from '../../src-main/training/train.ts';
import { excludeDocuments, findCorpus } from '../../src-main/vault/public/corpora.ts';
import { chooseCandidate } from '../../src-main/workflows/models/candidate.ts';
import { runTrial } from '../../src-main/workflows/release/canaries.ts';
import { exportStudent } from '../../src-main/workflows/release/export.ts';
import { addCorpus } from '../../src-main/workflows/sources/corpora.ts';
import { labelCorpora } from '../../src-main/workflows/training/make-silver.ts';
import { trainStudent as trainAgain } from '../../src-main/workflows/training/train-student.ts';
import { TINY } from '../tiny.ts';
import { temporaryFolder } from '../vaults.ts';
import { range } from './fixtures.ts';
import { cases, CREDIT, trainedHospital, writeLines } from './hospital.ts';

vi.mock('../../src-main/training/train.ts', { spy: true });

const threads = 1;
const set = ['teacher.epochs=8', 'student.epochs=1', 'variedWords=4000'];
const plain = range(200).map((i) => ({ id: `plain-${i}`, text: `Has ${i} with.` }));
const lastSilver = () => trainStudent.mock.lastCall[0].silver;
const variedIn = (silver) => silver.filter(({ varied }) => varied);
const textsOf = (documents) => documents.map(({ text }) => text);

let hospital;
let silver;
beforeAll(async () => {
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

const again = async (...more) => {
  const stages = new Set();
  const request = { preset: 'fast', set: [...TINY, ...set, ...more], threads };
  await trainAgain(hospital.session, request, { onProgress: ({ stage }) => stages.add(stage) });
  return { texts: textsOf(variedIn(lastSilver())), wasLabelled: stages.has('vary') };
};

test('a student has its own variations, whichever came before it, and the same ones are not labelled twice', async () => {
  const first = variedIn(silver);
  const smaller = await again('silverWords=2000', 'variedWords=2000');
  const earlier = new Set(textsOf(first));
  expect(smaller.texts.filter((text) => !earlier.has(text))).not.toEqual([]);
  expect(await again('dropout=0.1')).toEqual({ texts: textsOf(first), wasLabelled: true });
  expect(await again('dropout=0.2')).toEqual({ texts: textsOf(first), wasLabelled: false });
});

test('the words of a document that is excluded later leave the variations of the others', async () => {
  const rareIn = ({ text }) => text.split(' ')[1];
  const others = (word) => variedIn(silver).filter(({ text }) => text.includes(word));
  const lent = cases.filter((each) => others(rareIn(each)).some(({ id }) => id !== each.id)).slice(0, 5);
  expect(lent).toHaveLength(5);
  const { vault } = hospital;
  excludeDocuments(
    vault,
    findCorpus(vault, 'cases'),
    lent.map(({ id }) => id),
  );
  const text = (await again()).texts.join('\n').toLowerCase();
  expect(lent.map(rareIn).filter((word) => text.includes(word))).toEqual([]);
});

test('variations of two corpora have one progress, which never goes back', async () => {
  const { session } = hospital;
  const more = range(40).map((i) => ({ id: `more-${i}`, text: `Seen on day ${i}, and well.` }));
  await addCorpus(session, { ...CREDIT, name: 'more', paths: [writeLines(more)] });
  await labelCorpora(session, { corpora: ['more'], threads });
  const seen = [];
  await trainAgain(
    session,
    { preset: 'fast', set: [...TINY, ...set, 'variedWords=100000'], threads },
    { onProgress: (progress) => progress.stage === 'vary' && seen.push(progress) },
  );
  const total = variedIn(lastSilver()).length;
  const done = seen.map((progress) => progress.done);
  expect(new Set(seen.map((progress) => progress.total))).toEqual(new Set([total]));
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(done.at(-1)).toBe(total);
});
