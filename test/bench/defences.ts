// Changes to silver that might keep single notes out of a student. Each takes the silver and the teacher's training
// notes, and changes labels only. The open corpora have one note for each patient.
import { Offsets } from '../../src-main/text/offsets.ts';
import { normaliseWord, splitWords } from '../../src-main/text/words.ts';

/** Drops each silver entity of which a part has its label in one note, and in no other. */
const dropping = (partsOf) => (silver, notes) => {
  const keys = (offsets, { label, start, end }) => {
    const words = splitWords(offsets.slice(start, end)).map(({ text }) => normaliseWord(text));
    return partsOf(words).map((part) => JSON.stringify([label, part]));
  };
  const support = new Map();
  for (const { text, entities } of notes) {
    const offsets = new Offsets(text);
    for (const key of new Set(entities.flatMap((entity) => keys(offsets, entity)))) {
      support.set(key, (support.get(key) ?? 0) + 1);
    }
  }
  return silver.map((document) => {
    const offsets = new Offsets(document.text);
    const supported = (entity) => keys(offsets, entity).every((key) => support.get(key) !== 1);
    const [entities, doubts] = [document.entities, document.doubts].map((spans) => spans?.filter(supported));
    return { ...document, entities, doubts };
  });
};

export const DEFENCES = {
  none: (silver) => silver,
  // Drops entities that rest on one patient.
  entities: dropping((words) => [words.join(' ')]),
  // Drops entities with any word that does.
  words: dropping((words) => words),
};
