import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { BadInput, locate } from '../formats/problems.ts';
import { readDocuments, type Problem, type ReadChoices, type ReadDocument } from '../formats/read.ts';
import { UnderstudyError } from '../runtime/errors.ts';
import type { Controls } from '../runtime/progress.ts';
import type { Split } from '../text/document.ts';
import { longWrite } from '../vault/database.ts';
import { Intake, type IntakeOptions, type Outcome } from '../vault/intake.ts';
import { audit, requireRole, type Session } from './session.ts';

export interface ImportRequest extends ReadChoices, IntakeOptions {
  paths: string[];
  /** Take a note whose stated id is that of a different note, under a longer id. */
  keepBoth?: boolean;
}

export interface ImportResult {
  added: number;
  /** Already in the vault, and given new entities, or a patient or date that they lacked. */
  updated: number;
  unchanged: number;
  /** Annotated in the app, and left so although the file's entities have changed. */
  kept: number;
  skipped: number;
  /** Taken with a repair, another id or another split. */
  adjusted: number;
  /** Of the notes added. */
  entities: number;
  splits: Record<Split, number>;
  /** The first `PROBLEM_LIMIT`; `onNotice` hears of all. */
  problems: Problem[];
}

const PROBLEM_LIMIT = 1000;
const BUSY_MS = 25;

const REMARKS: Partial<Record<Outcome, string>> = {
  duplicate: 'the vault already has this note under another id',
  repeated: 'this note came earlier in the import with other entities, which are kept',
  kept: 'this note was annotated in the app, so its annotations are kept (--replace-annotations overrules that)',
};

/** Imports notes and their gold, all or nothing. */
export async function importNotes(
  session: Session,
  request: ImportRequest,
  controls: Controls = {},
): Promise<ImportResult> {
  requireRole(session, 'admin');
  try {
    return await longWrite(session.vault, async (vault) => {
      const result = await takeAll(new Intake(vault, request), request, controls);
      const { added, updated, unchanged, kept, skipped, adjusted } = result;
      audit({ ...session, vault }, 'notes.import', { added, updated, unchanged, kept, skipped, adjusted });
      return result;
    });
  } catch (error) {
    if (!controls.signal?.aborted) throw error;
    throw new UnderstudyError('cancelled', 'The import was cancelled, and stored nothing.');
  }
}

type Report = (problem: Problem) => void;

async function takeAll(intake: Intake, request: ImportRequest, controls: Controls): Promise<ImportResult> {
  const { signal, onNotice, onProgress } = controls;
  const counts = { added: 0, updated: 0, unchanged: 0, kept: 0, skipped: 0, adjusted: 0, entities: 0 };
  const result: ImportResult = { ...counts, splits: { train: 0, dev: 0, test: 0 }, problems: [] };
  const onProblem: Report = (problem) => {
    if (problem.kind === 'skipped') result.skipped++;
    if (result.problems.length < PROBLEM_LIMIT) result.problems.push(problem);
    onNotice?.(problem.message);
  };
  const onBytes = (done: number, total: number): void => onProgress?.({ stage: 'import', done, total });

  let rested = performance.now();
  for await (const read of readDocuments(request.paths, { ...request, signal, onProblem, onBytes })) {
    takeOne(intake, read, request, result, onProblem);
    if (performance.now() - rested < BUSY_MS) continue;
    await setImmediate();
    rested = performance.now();
  }
  signal?.throwIfAborted();
  if (result.added + result.updated + result.unchanged + result.kept === 0)
    throw new UnderstudyError(
      'nothing-to-import',
      'No note could be read from the paths given, so nothing was imported.',
    );
  intake.index();
  return result;
}

function takeOne(
  intake: Intake,
  read: ReadDocument,
  request: ImportRequest,
  result: ImportResult,
  report: Report,
): void {
  const { document, source } = read;
  let { adjusted } = read;
  const remark = (kind: Problem['kind'], code: string, reason: string): void => {
    adjusted ||= kind === 'adjusted';
    report({ kind, code, ...source, message: locate(source, reason) });
  };
  if (!/\S/.test(document.text)) return remark('skipped', 'empty-note', 'the note is empty, and is left out');

  let taken = intake.take(document);
  if (taken.outcome === 'conflict' && (request.keepBoth || !read.named)) {
    // The same note gets the same longer id each time, so importing again adds nothing.
    const id = `${document.id}~${hash('sha256', JSON.stringify([document.text, document.patient])).slice(0, 8)}`;
    taken = intake.take({ ...document, id });
    if (taken.outcome === 'added')
      remark('adjusted', 'id-lengthened', 'a different note has this id, so this one has a longer id');
  }
  const { outcome, split } = taken;
  if (outcome === 'conflict') {
    const reason = 'a note with another text or patient has this id; erase that one, or add --keep-both';
    if (request.skipBad) return remark('skipped', 'id-taken', reason);
    throw new BadInput(source, 'id-taken', reason);
  }

  if (REMARKS[outcome]) remark('notice', `note-${outcome}`, REMARKS[outcome]);
  if (request.split && request.split !== split)
    remark(
      'adjusted',
      'other-split',
      `this note or its patient is already in the ${split} split, and stays there`,
    );
  result[outcome === 'duplicate' || outcome === 'repeated' ? 'unchanged' : outcome]++;
  if (adjusted) result.adjusted++;
  if (outcome !== 'added') return;
  result.splits[split]++;
  result.entities += document.entities?.length ?? 0;
}
