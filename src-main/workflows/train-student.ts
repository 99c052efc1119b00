import { UnderstudyError } from '../runtime/errors.ts';
import * as training from '../training/jobs.ts';
import { listCorpora, type Corpus } from '../vault/corpora.ts';
import type { Model } from '../vault/models.ts';
import { countLabelled, silverDocuments } from '../vault/silver.ts';
import { chooseCorpora, toCorpusUse, usableDocuments } from './choose-corpora.ts';
import { chooseEncoder, isPublic, loadEncoder } from './choose-encoder.ts';
import { chooseTeacher } from './choose-model.ts';
import { chooseRecipe, type RecipeChoices } from './recipe.ts';
import { requireRole, type Session } from './session.ts';
import { trainByPlan, type JobControls, type MachineChoices, type TrainingPlan } from './training-job.ts';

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
  return trainByPlan(session, planStudent(session, request, teacher, corpora), controls);
}

/** This file imports no store of notes: the task is public text, silver, the label names, the recipe and public weights. */
export function planStudent(
  session: Session,
  request: StudentRequest,
  teacher: Pick<Model, 'id' | 'labels'>,
  corpora: Corpus[],
): TrainingPlan {
  const { vault, language } = session;
  const { id, labels } = teacher;
  if (corpora.length === 0) {
    const message = `Teacher ${id} has labelled no corpus yet; run "understudy label --corpus NAME" first.`;
    throw new UnderstudyError('no-silver', message, { id });
  }
  const silver = corpora.flatMap((corpus) => {
    const documents = [...silverDocuments(vault, id, corpus)];
    if (documents.length === usableDocuments(corpus)) return documents;
    const message = `Teacher ${id} has not finished labelling ${corpus.name}; run "understudy label --corpus ${corpus.name}" first.`;
    throw new UnderstudyError('silver-unfinished', message, { id, name: corpus.name });
  });
  const recipe = { language, labels, ...chooseRecipe('student', request) };
  const chosen = chooseEncoder(session, 'student', recipe.settings);
  return {
    kind: 'student',
    request,
    recipe,
    inputs: [chosen?.digest, ...silver],
    corpora: corpora.map(toCorpusUse),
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
