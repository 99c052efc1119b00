import { assessReadiness } from '../evaluation/readiness.ts';
import { UnderstudyError } from '../runtime/errors.ts';
import { partOf } from '../runtime/random.ts';
import type { Split } from '../text/document.ts';
import type { PrivateNote } from '../text/privacy.ts';
import * as training from '../training/jobs.ts';
import { listCorpora, publicDocuments, type Corpus } from '../vault/corpora.ts';
import { countGold } from '../vault/gold-counts.ts';
import type { Model } from '../vault/models.ts';
import { privateNotes, type StoredNote } from '../vault/notes.ts';
import { chooseCorpora, toCorpusUse } from './choose-corpora.ts';
import { chooseEncoder, loadEncoder } from './choose-encoder.ts';
import { chooseRecipe, type RecipeChoices } from './recipe.ts';
import { requireRole, type Session } from './session.ts';
import { trainByPlan, type JobControls, type MachineChoices, type TrainingPlan } from './training-job.ts';

/** A vault may hold millions of unannotated notes. Pre-training takes about two million words of them. */
const UNANNOTATED_CHARACTERS = 10_000_000;

export interface TeacherRequest extends RecipeChoices, MachineChoices {
  /** Public text for pre-training. Left out: every corpus in the vault. */
  corpora?: string[];
}

export async function trainTeacher(
  session: Session,
  request: TeacherRequest,
  controls: JobControls = {},
): Promise<Model> {
  requireRole(session, 'admin', 'officer');
  chooseEncoder(session, 'teacher', chooseRecipe('teacher', request).settings);
  const warnings = requireGold(session);
  const names = request.corpora ?? listCorpora(session.vault).map(({ name }) => name);
  const corpora = await chooseCorpora(session, names, controls);
  if (corpora.length === 0)
    warnings.push(
      `Word vectors will come from the notes alone; public text, such as --corpus e3c-${session.language}, makes a better teacher.`,
    );
  for (const warning of warnings) controls.onNotice?.(warning);
  return trainByPlan(session, planTeacher(session, request, corpora), controls);
}

/** Refuses too little annotation, and gives the warnings about little. */
export function requireGold({ vault }: Session): string[] {
  const { obstacle, warnings } = assessReadiness(countGold(vault));
  if (obstacle) throw new UnderstudyError(obstacle.code, obstacle.message, obstacle.details);
  return warnings.map(({ message }) => message);
}

/** `share` is of the training patients, for a learning curve. */
export function planTeacher(
  session: Session,
  request: TeacherRequest,
  corpora: Corpus[],
  share = 1,
): TrainingPlan {
  const { vault, language } = session;
  const annotated = (split: Split): StoredNote[] => [...privateNotes(vault, { split, done: true })];
  const [train, dev, unannotated] = [
    partOf(annotated('train'), share, (note) => note.patient ?? note),
    annotated('dev'),
    unannotatedNotes(session),
  ];
  const labels = [
    ...new Set(train.flatMap(({ entities = [] }) => entities.map(({ label }) => label))),
  ].sort();
  const recipe = { language, labels, ...chooseRecipe('teacher', request) };
  const chosen = chooseEncoder(session, 'teacher', recipe.settings);
  const notes = { train: train.map(bare), dev: dev.map(bare), unannotated: unannotated.map(bare) };
  const numbers = (stored: StoredNote[]): number[] => stored.map(({ number }) => number);
  const uses = corpora.map(toCorpusUse);
  return {
    kind: 'teacher',
    request,
    recipe,
    inputs: [uses, chosen?.digest, ...Object.values(notes).flatMap((group) => [group.length, ...group])],
    amount: train.length,
    corpora: uses,
    notes: { train: numbers(train), dev: numbers(dev), unannotated: numbers(unannotated) },
    train(controls) {
      const publicText = corpora.flatMap((corpus) => [...publicDocuments(vault, corpus)]);
      const encoder = chosen && loadEncoder(session, chosen);
      return training.trainTeacher({ ...recipe, ...notes, publicText, encoder }, controls);
    },
  };
}

/** Training has no use for patients and dates. */
const bare = ({ origin, id, text, entities }: StoredNote): PrivateNote => ({ origin, id, text, entities });

function unannotatedNotes({ vault }: Session): StoredNote[] {
  const notes = [];
  let characters = 0;
  for (const split of ['train', 'dev'] as const) {
    for (const note of privateNotes(vault, { split, done: false })) {
      if ((characters += note.text.length) > UNANNOTATED_CHARACTERS) return notes;
      notes.push(note);
    }
  }
  return notes;
}
