import { message } from '../../messages/catalogue.ts';
import { PROTECTED } from '../../network/presets.ts';
import { isCoveredBy } from '../../protection/guarantee.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import type { Controls } from '../../runtime/progress.ts';
import { partOf } from '../../runtime/random.ts';
import type { SilverDocument } from '../../text/privacy.ts';
import * as training from '../../training/train.ts';
import type { Recipe, StudentTask, TrainedModel, TrainingControls } from '../../training/types.ts';
import { listCorpora, publicDocuments } from '../../vault/public/corpora.ts';
import { correctionsOf } from '../../vault/public/corrections.ts';
import type { Model } from '../../vault/models/models.ts';
import { countLabelled, type StoredSilver } from '../../vault/public/silver.ts';
import { chooseCorpora, toCorpusUse } from '../sources/choose-corpora.ts';
import { chooseEncoder, isPublic, loadEncoder } from '../sources/choose-encoder.ts';
import { chooseTeacher } from '../models/choose-model.ts';
import { isProtected } from '../models/spending.ts';
import { chooseRecipe, type RecipeChoices } from './recipe.ts';
import { scarceLabels } from './scarce-labels.ts';
import { requireRole, type Session } from '../session.ts';
import {
  correctionsFor,
  requireSilver,
  roundsOf,
  silverWordsOf,
  silverFor,
  silverSource,
  type SilverSource,
} from './student-silver.ts';
import {
  planKey,
  trainByPlan,
  type JobControls,
  type MachineChoices,
  type TrainingPlan,
} from './training-job.ts';
import { borrowedBy, takesTerms, varySilver, withBorrowed } from './vary-silver.ts';

export interface StudentRequest extends RecipeChoices, MachineChoices {
  /** Left out: the newest. */
  teacher?: number;
  /** Left out: every corpus that the teacher has labelled. */
  corpora?: string[];
}

export interface StudentPlan extends TrainingPlan {
  silver: StoredSilver[];
}

export async function trainStudent(
  session: Session,
  asked: StudentRequest,
  controls: JobControls = {},
): Promise<Model> {
  requireRole(session, 'train');
  const { vault } = session;
  controls = { ...controls, device: asked.device };
  const teacher = chooseTeacher(session, asked.teacher);
  const request = withStudentPreset(asked, teacher);
  const recipe = chooseStudentRecipe(session, request, teacher);
  const begun = listCorpora(vault).filter((corpus) => countLabelled(vault, teacher.id, corpus) > 0);
  const corpora = await chooseCorpora(session, request.corpora ?? begun.map(({ name }) => name), controls);
  const source = silverSource(session, teacher, recipe.settings, corpora);
  const plan = await prepareStudent(session, recipe, source, request, controls);
  return trainByPlan(session, plan, request, controls);
}

/** With the preset that suits the teacher, where it names none. */
export function withStudentPreset<Request extends RecipeChoices>(asked: Request, teacher: Model): Request {
  return { ...asked, preset: asked.preset ?? (teacher.preset === PROTECTED ? PROTECTED : 'fast') };
}

/** Refuses what could not be trained. */
export function chooseStudentRecipe(session: Session, choices: RecipeChoices, teacher: Model): Recipe {
  const recipe = chooseRecipe('student', choices);
  requireFitting(recipe.preset, teacher.preset);
  chooseEncoder(session, 'student', recipe.settings);
  return recipe;
}

/** A restricted student must not go by the name of the protected preset. */
export function requireFitting(student: string, teacher: string): void {
  if (student === PROTECTED && teacher !== PROTECTED)
    throw new UnderstudyError('usage/protected-student', { preset: teacher });
}

/** Has the teacher label the variations that the settings ask for, and plans the student. */
export async function prepareStudent(
  session: Session,
  recipe: Recipe,
  source: SilverSource,
  machine: MachineChoices,
  controls: JobControls,
): Promise<TrainingPlan> {
  const { settings } = recipe;
  const { teacher, corpora } = source;
  requireSilver(session, source);
  const unusable = corpora.reduce(
    (sum, corpus) =>
      sum + correctionsOf(session.vault, corpus).size - correctionsFor(session, teacher, corpus).size,
    0,
  );
  if (unusable > 0 && settings.corrections)
    controls.onNotice?.(message('corrections-left-out', { corrections: unusable }));
  const plan = (await studentPlanner(session, recipe, source, machine, controls))(1);
  const labels = scarceLabels(teacher.labels, plan.silver, plan.amount);
  if (labels.length > 0) controls.onNotice?.(message('silver-scarce', { labels }));
  return plan;
}

/**
 * Plans for a share of the documents. They read the stored variations, which another student of the same teacher may
 * have replaced, so those are brought up to date first.
 */
export async function studentPlanner(
  session: Session,
  recipe: Recipe,
  source: SilverSource,
  machine: MachineChoices,
  controls: Controls,
): Promise<(share: number) => StudentPlan> {
  await varySilver(session, recipe.settings, source, machine, controls);
  return (share) => planStudent(session, recipe, source, share);
}

/** This file imports no store of notes: the task is public text, silver, the label names, the recipe and public weights. */
export function studentTask(
  session: Session,
  recipe: Recipe,
  { teacher, corpora }: SilverSource,
  silver: SilverDocument[],
): StudentTask {
  const { vault, language } = session;
  const { settings } = recipe;
  const chosen = chooseEncoder(session, 'student', settings);
  const encoder = chosen && loadEncoder(session, chosen);
  return {
    ...recipe,
    language,
    labels: teacher.labels,
    silver,
    publicText: settings.silverWords
      ? corpora.flatMap((corpus) => [...publicDocuments(vault, corpus)])
      : undefined,
    starterText: borrowedBy(language, isProtected(teacher), roundsOf(settings, corpora))?.documents,
    encoder: isPublic(encoder) ? encoder : undefined,
  };
}

function planStudent(session: Session, recipe: Recipe, source: SilverSource, share: number): StudentPlan {
  const { language } = session;
  const { teacher, corpora } = source;
  const { labels } = teacher;
  const { settings } = recipe;
  const silver = partOf(silverFor(session, source, settings), share, ({ number }) => number);
  const chosen = chooseEncoder(session, 'student', settings);
  const uses = corpora.map((corpus) => ({
    ...toCorpusUse(corpus),
    corrected:
      silver.filter((document) => document.corrected && document.corpus === corpus.name).length || undefined,
  }));
  const rounds = roundsOf(settings, corpora);
  const borrowed = borrowedBy(language, isProtected(teacher), rounds);
  const hasTerms = takesTerms(language, isProtected(teacher), rounds);
  function learn(controls: TrainingControls): Promise<TrainedModel> {
    const guarantee = teacher.summary?.guarantee;
    const task = studentTask(session, recipe, source, silver);
    if (!guarantee) return training.trainStudent(task, controls);
    const covered = silver.filter(isCoveredBy(guarantee));
    return training.trainProtectedStudent({ ...task, silver: covered, guarantee }, controls);
  }
  return {
    kind: 'student',
    recipe,
    labels,
    key: planKey({ ...recipe, language, labels }, teacher.id, [chosen?.digest, uses, ...silver]),
    amount: Math.round(share * silverWordsOf(settings, corpora)),
    corpora: uses,
    teacher: teacher.id,
    silver,
    async train(controls) {
      const { onnx, summary } = await learn(controls);
      return {
        onnx,
        summary: { ...withBorrowed(summary, borrowed, hasTerms), builtOn: teacher.summary?.builtOn },
      };
    },
  };
}
