// Annotators correct what a teacher found in public documents, in the reader that they use for notes.
import { UnderstudyError } from '../runtime/errors.ts';
import type { Entity } from '../text/document.ts';
import { entityKey } from '../text/mentions.ts';
import { Offsets } from '../text/offsets.ts';
import { listCorpora, readPublicDocument } from '../vault/corpora.ts';
import { correctionsOf, documentsToCorrect, readCorrection, storeCorrection } from '../vault/corrections.ts';
import { write } from '../vault/database.ts';
import { findLabel, underPresentLabels } from '../vault/label-changes.ts';
import { listLabels } from '../vault/labels.ts';
import { listModels } from '../vault/models.ts';
import { readSilver } from '../vault/silver.ts';
import { checkSpan, type Decision } from './annotate.ts';
import { requireLabel } from './labels.ts';
import type { OpenNote } from './open-note.ts';
import { audit, requireRole, type Session } from './session.ts';

const OFFERED = 25;

/** For each corpus that the newest teacher has labelled: how many documents are corrected, and the next ones. */
export function correctionQueue(session: Session): { corpus: string; corrected: number; next: number[] }[] {
  requireRole(session, 'clinician');
  const { vault } = session;
  const [teacher] = listModels(vault, 'teacher');
  if (!teacher) return [];
  return listCorpora(vault)
    .map((corpus) => ({
      corpus: corpus.name,
      corrected: correctionsOf(vault, corpus).size,
      next: documentsToCorrect(vault, teacher.id, corpus, OFFERED),
    }))
    .filter(({ corrected, next }) => corrected + next.length > 0);
}

/** Until somebody changes it, a document has the silver of the newest teacher that has labelled it. */
function standing({ vault }: Session, number: number): Pick<OpenNote, 'id' | 'text' | 'gold' | 'status'> {
  const document = readPublicDocument(vault, number);
  if (!document) throw new UnderstudyError('no-document', 'That public document is no longer in the vault.');
  const correction = readCorrection(vault, number);
  if (correction)
    return { ...document, gold: correction.entities, status: correction.done ? 'done' : 'draft' };
  const teacher = listModels(vault, 'teacher').find(({ id }) => readSilver(vault, id, number));
  const silver = teacher ? underPresentLabels(vault, teacher.id, readSilver(vault, teacher.id, number)!) : [];
  const gold = silver
    .filter(({ label }) => findLabel(vault, label))
    .map(({ label, start, end }) => ({ label, start, end }));
  return { ...document, gold, status: 'unannotated' };
}

export function openSilver(session: Session, { number }: { number: number }): OpenNote {
  requireRole(session, 'clinician');
  const unused = { patient: null, date: null, split: 'train' as const, models: [], rejections: [] };
  return {
    number,
    ...standing(session, number),
    ...unused,
    labels: listLabels(session.vault),
    isPublic: true,
  };
}

export function correctSilver(
  session: Session,
  { number, decisions }: { number: number; decisions: Decision[] },
): void {
  requireRole(session, 'clinician');
  write(session.vault, () => {
    const { text, gold, status } = standing(session, number);
    const entities = new Map<string, Entity>(gold.map((entity) => [entityKey(entity), entity]));
    for (const { entity, verdict } of decisions) {
      checkSpan(entity, new Offsets(text).length);
      requireLabel(session, entity.label);
      if (verdict === 'gold') entities.set(entityKey(entity), entity);
      else entities.delete(entityKey(entity));
    }
    storeCorrection(
      session.vault,
      { document: number, entities: [...entities.values()], done: status === 'done' },
      session.user,
    );
    audit(session, 'silver.correct', { document: number, count: decisions.length });
  });
}

export function finishSilver(session: Session, { number, done }: { number: number; done: boolean }): void {
  requireRole(session, 'clinician');
  write(session.vault, () => {
    storeCorrection(
      session.vault,
      { document: number, entities: standing(session, number).gold, done },
      session.user,
    );
    audit(session, 'silver.correct', { document: number, done });
  });
}
