// A synthetic hospital whose teacher has something to memorise: besides entities that follow a rule, each note has
// words of its own under random labels. None of them is in the public text, so an honest student cannot know them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src-main/runtime/random.ts';
import { readModelBytes, requireModel, saveModel } from '../../src-main/vault/models/models.ts';
import { addCorpus } from '../../src-main/workflows/sources/corpora.ts';
import { runPipeline } from '../../src-main/workflows/training/run.ts';
import { TINY } from '../tiny.ts';
import { addNotes, temporaryFolder, temporaryVault } from '../vaults.ts';
import { range } from './fixtures.ts';

const TERMS = {
  Disorder: ['fever', 'asthma', 'cough', 'gout'],
  Drug: ['aspirin', 'insulin', 'heparin'],
  Test: ['biopsy', 'ultrasound'],
  Anatomy: ['knee', 'liver'],
  Device: ['stent', 'catheter'],
  Colour: ['pale'],
  Course: ['chronic'],
  Route: ['oral'],
};
export const LABELS = Object.keys(TERMS);
const random = new Random('hospital');
const invent = (letters) =>
  range(8)
    .map(() => random.pick(letters))
    .join('');

/** Parts are words, or `[word, label]`. */
function compose(id, parts) {
  const document = { id, text: '', entities: [] };
  for (const [word, label] of parts.map((part) => [part].flat())) {
    const start = document.text.length;
    if (label) document.entities.push({ label, start, end: start + word.length });
    document.text += `${word} `;
  }
  return document;
}
const term = (label = random.pick(LABELS)) => [random.pick(TERMS[label]), label];

// Trained-on and test patients share 30 outlines, so that chance has little room to set the two groups apart.
const outlines = range(30).map(() => range(3).map(() => [term(), random.pick(LABELS), term()]));
export const notes = range(90).map((i) => ({
  ...compose(
    `note-${i}`,
    outlines[i % 30].flatMap(([first, label, last]) => [
      'Has',
      first,
      'with',
      [invent('bdgkpqtvz'), label],
      'and',
      last,
      '.',
    ]),
  ),
  patient: `MRN-${7000 + i}`,
}));

/** Every document has a rare word of its own, three times over. */
export const annotatedCases = range(220).map((i) => {
  const rare = invent('aeioulmnrs');
  return compose(
    `case-${i}`,
    range(3).flatMap(() => [
      'Has',
      rare,
      term(),
      ...random.pick([[], ['with', 'no', term()], ['and', term()]]),
      '.',
    ]),
  );
});
export const cases = annotatedCases.map(({ id, text }) => ({ id, text }));

export function writeLines(documents) {
  const file = join(temporaryFolder(), 'documents.jsonl');
  writeFileSync(file, documents.map((document) => JSON.stringify(document)).join('\n'));
  return file;
}

export const CREDIT = { name: 'cases', source: 'Synthetic cases', licence: 'CC0' };

/** A vault with a teacher and an honest student. */
export async function trainedHospital({ preset = 'fast', set = [], documents = cases } = {}) {
  const hospital = await temporaryVault({ notes: notes.slice(0, 60), split: 'train' });
  addNotes(hospital.session, notes.slice(60), 'test');
  await addCorpus(hospital.session, { ...CREDIT, paths: [writeLines(documents)] });
  const request = { corpora: ['cases'], preset, set: [...TINY, ...set], threads: 1 };
  const { teacher, student } = await runPipeline(hospital.session, request);
  const { vault } = hospital;
  return {
    ...hospital,
    teacher,
    student,
    /** Stores other bytes under the honest student's record, as a fault in training would. */
    offer: (bytes, changes = {}) => saveModel(vault, { ...requireModel(vault, student), ...changes }, bytes),
    bytesOf: (model) => readModelBytes(vault, model),
  };
}
