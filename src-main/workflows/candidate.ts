import { UnderstudyError } from '../runtime/errors.ts';
import type { Entity } from '../text/document.ts';
import { type Corpus, listCorpora } from '../vault/corpora.ts';
import type { Vault } from '../vault/database.ts';
import { underPresentLabels } from '../vault/label-changes.ts';
import { type CorpusUse, findModel, type Model, readModelBytes } from '../vault/models.ts';
import { chooseModel } from './choose-model.ts';
import type { Session } from './session.ts';

/** A student that may be exported, with what the vault still holds of its making. */
export interface Candidate {
  student: Model;
  bytes: Uint8Array;
  teacher?: Model;
  /** Absent once the teacher is deleted. */
  teacherBytes?: Uint8Array;
  /** Without any that has been removed since. */
  corpora: { use: CorpusUse; corpus: Corpus }[];
}

/** The student with this number, or the newest. No other kind of model gets past here towards an export. */
export function chooseCandidate(session: Session, id?: number): Candidate {
  const { vault } = session;
  const student = chooseModel(session, id ?? 'student');
  if (student.kind !== 'student') {
    const message = `Model ${student.id} is not a student of this vault, and only those can be audited or exported.`;
    throw new UnderstudyError('not-a-student', message, { id: student.id });
  }
  const teacher = student.teacher === undefined ? undefined : findModel(vault, student.teacher);
  return {
    student,
    bytes: readModelBytes(vault, student.id),
    teacher,
    teacherBytes: teacher && !teacher.deletedAt ? readModelBytes(vault, teacher.id) : undefined,
    corpora: heldCorpora(vault, student),
  };
}

/** By content, so that a corpus which was removed and added again, to correct its source, still counts. */
export function heldCorpora(vault: Vault, model: Model): Candidate['corpora'] {
  const stored = listCorpora(vault);
  return model.corpora.flatMap((use) => {
    const same = stored.filter(({ digest }) => digest === use.digest);
    const corpus = same.find(({ name }) => name === use.name) ?? same[0];
    return corpus ? [{ use, corpus }] : [];
  });
}

/** Gives a function that puts entities under the names by which a model knows labels that were renamed since. */
export function underModelLabels(vault: Vault, model: Model): (entities: Entity[]) => Entity[] {
  const marks = model.labels.map((label, start) => ({ label, start, end: start + 1 }));
  const known = new Map(
    underPresentLabels(vault, model.id, marks).map(({ label, start }) => [label, model.labels[start]!]),
  );
  return (entities) =>
    entities.map((entity) => ({ ...entity, label: known.get(entity.label) ?? entity.label }));
}
