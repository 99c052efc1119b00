import { UnderstudyError } from '../runtime/errors.ts';
import type { Controls } from '../runtime/progress.ts';
import { write } from '../vault/database.ts';
import {
  deleteNotes,
  lineageOf,
  notesOf,
  tryScrub,
  type ErasureTarget,
  type Lineage,
} from '../vault/erasure.ts';
import { listJobs } from '../vault/jobs.ts';
import { noSuchNote } from '../vault/notes.ts';
import { audit, requireRole, type Session } from './session.ts';

export type { ErasureTarget };

export interface Erasure extends Lineage {
  notes: number;
}

function requireNotes({ vault }: Session, target: ErasureTarget): number[] {
  const notes = notesOf(vault, target);
  if (notes.length > 0) return notes;
  throw 'note' in target
    ? noSuchNote()
    : new UnderstudyError('no-patient', 'The vault has no note of this patient.');
}

/** What `erase` would take, and what learnt from it. */
export function previewErasure(session: Session, target: ErasureTarget): Erasure {
  requireRole(session, 'admin');
  const notes = requireNotes(session, target);
  return { notes: notes.length, ...lineageOf(session.vault, notes) };
}

/** `scrubbed` is false if the vault's files could not be rewritten yet; the next unlock that can does so. */
export async function erase(
  session: Session,
  target: ErasureTarget,
  { onNotice }: Controls = {},
): Promise<Erasure & { scrubbed: boolean }> {
  requireRole(session, 'admin');
  const { vault } = session;
  const erasure = write(vault, () => {
    // A job holds notes in memory, and would write what it learns from them back into the vault.
    if (listJobs(vault).some(({ state }) => state === 'running'))
      throw new UnderstudyError(
        'erase-during-job',
        'A job is running; wait for it or cancel it before erasing.',
      );
    const notes = requireNotes(session, target);
    const lineage = lineageOf(vault, notes);
    deleteNotes(vault, notes);
    const [teachers, students] = [lineage.teachers, lineage.students].map((models) =>
      models.map(({ id }) => id),
    );
    const exports = lineage.exports.map(({ digest }) => digest);
    audit(session, 'note' in target ? 'erase.note' : 'erase.patient', { notes, teachers, students, exports });
    return { notes: notes.length, ...lineage };
  });
  return { ...erasure, scrubbed: await tryScrub(vault, onNotice) };
}
