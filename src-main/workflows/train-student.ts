import { UnderstudyError } from '../runtime/errors.ts';
import { partOf } from '../runtime/random.ts';
import * as training from '../training/jobs.ts';
import { listCorpora, type Corpus } from '../vault/corpora.ts';
import { correctionsOf } from '../vault/corrections.ts';
import type { Model } from '../vault/models.ts';
import { countLabelled, silverDocuments, variedDocuments } from '../vault/silver.ts';
import { underModelLabels } from './candidate.ts';
import { chooseCorpora, toCorpusUse, usableDocuments } from './choose-corpora.ts';
import { chooseEncoder, isPublic, loadEncoder } from './choose-encoder.ts';
import { chooseTeacher } from './choose-model.ts';
import { chooseRecipe, type RecipeChoices } from './recipe.ts';
import { requireRole, type Session } from './session.ts';
import { trainByPlan, type JobControls, type MachineChoices, type TrainingPlan } from './training-job.ts';
import { roundsOf, varySilver } from './vary-silver.ts';

export interface StudentRequest extends RecipeChoices, MachineChoices {
  /** Left out: the newest. */
  teacher?: number;
  /** Left out: every corpus that the teacher has labelled. */
  corpora?: string[];
}

export async function trainStudent(
  session: Session,
  request: StudentRequest,
  controls: JobControls = {},
): Promise<Model> {
  requireRole(session, 'admin', 'officer');
  chooseEncoder(session, 'student', chooseRecipe('student', request).settings);
  const { vault } = session;
  const teacher = chooseTeacher(session, request.teacher);
  const begun = listCorpora(vault).filter((corpus) => countLabelled(vault, teacher.id, corpus) > 0);
  const corpora = await chooseCorpora(session, request.corpora ?? begun.map(({ name }) => name), controls);
  return trainByPlan(session, await prepareStudent(session, request, teacher, corpora, controls), controls);
}

/** Has the teacher label the variations that the settings ask for, and plans the student. */
export async function prepareStudent(
  session: Session,
  request: StudentRequest,
  teacher: Model,
  corpora: Corpus[],
  controls: JobControls,
): Promise<TrainingPlan> {
  requireSilver(session, teacher, corpora);
  const rounds = roundsOf(chooseRecipe('student', request).settings, corpora);
  await varySilver(session, { teacher: teacher.id, corpora, rounds, threads: request.threads }, controls);
  return planStudent(session, request, teacher, corpora);
}

function requireSilver({ vault }: Session, { id }: Model, corpora: Corpus[]): void {
  if (corpora.length === 0) {
    const message = `Teacher ${id} has labelled no corpus yet; run "understudy label --corpus NAME" first.`;
    throw new UnderstudyError('no-silver', message, { id });
  }
  const name = corpora.find((corpus) => countLabelled(vault, id, corpus) < usableDocuments(corpus))?.name;
  if (name === undefined) return;
  const message = `Teacher ${id} has not finished labelling ${name}; run "understudy label --corpus ${name}" first.`;
  throw new UnderstudyError('silver-unfinished', message, { id, name });
}

/**
 * This file imports no store of notes: the task is public text, silver, the label names, the recipe and public weights.
 * `share` is of the documents, for a learning curve.
 */
export function planStudent(
  session: Session,
  request: StudentRequest,
  teacher: Model,
  corpora: Corpus[],
  share = 1,
): TrainingPlan {
  const { vault, language } = session;
  const { id, labels } = teacher;
  requireSilver(session, teacher, corpora);
  const recipe = { language, labels, ...chooseRecipe('student', request) };
  const rename = underModelLabels(vault, teacher);
  const parts = corpora.map((corpus) => {
    const corrections = recipe.settings.corrections ? correctionsOf(vault, corpus) : undefined;
    const real = [...silverDocuments(vault, id, corpus)].map((document) => {
      const corrected = corrections?.get(document.number);
      return corrected ? { ...document, entities: rename(corrected), doubts: [] } : document;
    });
    const varied = roundsOf(recipe.settings, corpora).flatMap((round) => [
      ...variedDocuments(vault, id, corpus, round),
    ]);
    return {
      documents: [...real, ...varied],
      use: { ...toCorpusUse(corpus), corrected: corrections?.size || undefined },
    };
  });
  const silver = partOf(
    parts.flatMap(({ documents }) => documents),
    share,
    ({ number }) => number,
  );
  const chosen = chooseEncoder(session, 'student', recipe.settings);
  return {
    kind: 'student',
    request,
    recipe,
    inputs: [chosen?.digest, ...silver],
    amount: Math.round(share * corpora.reduce((sum, { words }) => sum + words, 0)),
    corpora: parts.map(({ use }) => use),
    teacher: id,
    train(controls) {
      const encoder = chosen && loadEncoder(session, chosen);
      return training.trainStudent(
        { ...recipe, silver, encoder: isPublic(encoder) ? encoder : undefined },
        controls,
      );
    },
  };
}
