// One student from the votes of several. This file imports no store of notes.
import { resolve } from 'node:path';
import { mapLabels, type LabelMap } from '../../formats/label-map.ts';
import { message } from '../../messages/catalogue.ts';
import { PROTECTED } from '../../network/presets.ts';
import { mergedGuarantee } from '../../protection/guarantee.ts';
import { readPublicKeys, readStudent } from '../../release/files.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import type { Controls } from '../../runtime/progress.ts';
import { trainProtectedStudent, trainStudent } from '../../training/train.ts';
import type { Recipe, TrainedModel, TrainingControls, TrainingSummary } from '../../training/types.ts';
import { votedLabels } from '../../training/votes/ballots.ts';
import { deleteModel, saveModel, type Model } from '../../vault/models/models.ts';
import { publicDocuments, type Corpus } from '../../vault/public/corpora.ts';
import { write } from '../../vault/storage/database.ts';
import { chargeReturned } from '../models/spending.ts';
import { trustedKeys } from '../received/signers.ts';
import { judgeStudent } from '../received/verify.ts';
import { requireRole, type Session } from '../session.ts';
import { chooseCorpora, toCorpusUse } from '../sources/choose-corpora.ts';
import { chooseEncoder, isPublic, loadEncoder } from '../sources/choose-encoder.ts';
import { refuseAllCopies } from '../sources/corpora.ts';
import {
  checkParents,
  inheritedSources,
  isRestricted,
  keyOfParents,
  labelMapOf,
  MOST_PARENTS,
  recordOf,
  type ChosenParent,
} from './parents.ts';
import { pollParents } from './poll-parents.ts';
import { chooseRecipe, type RecipeChoices } from './recipe.ts';
import {
  madeBy,
  planKey,
  trainByPlan,
  type JobControls,
  type MachineChoices,
  type TrainingPlan,
} from './training-job.ts';
import { roundsOf } from './student-silver.ts';
import { borrowedBy, withBorrowed } from './vary-silver.ts';

export interface MergeRequest extends RecipeChoices, MachineChoices {
  files: string[];
  /** PEM files of signers to trust for this merge, beside those that the vault trusts. */
  trust?: string[];
  corpora: string[];
  /** For the labels of all the files; `null` drops one. */
  labelMap?: LabelMap;
}

/** Verifies each file. An error says which one it is about. */
export function readParents(
  session: Session,
  { files, trust = [], labelMap }: Pick<MergeRequest, 'files' | 'trust' | 'labelMap'>,
): ChosenParent[] {
  requireRole(session, 'receive');
  if (files.length < 2 || files.length > MOST_PARENTS)
    throw new UnderstudyError('usage/parent-count', { least: 2, most: MOST_PARENTS });
  const trusted = [...trustedKeys(session), ...trust.flatMap(readPublicKeys)];
  const rename = (label: string): string | undefined => mapLabels([{ label }], labelMap)[0]?.label.trim();
  const parents = files.map((file): ChosenParent => {
    try {
      const student = readStudent(file);
      const verified = judgeStudent(student, trusted);
      return {
        ...verified,
        name: file,
        bytes: student.bytes,
        labelMap: labelMapOf(student.card.labels, rename),
      };
    } catch (error) {
      if (!(error instanceof UnderstudyError) || error.said.source) throw error;
      throw new UnderstudyError('parent-unreadable', { parent: file, why: error.said });
    }
  });
  checkParents(session, parents);
  return parents;
}

/** Trains and stores the merged student, ready to export. Asked again, it resumes, or gives the one that it made. */
export async function mergeStudents(
  session: Session,
  request: MergeRequest,
  controls: JobControls = {},
  parents = readParents(session, request),
): Promise<Model> {
  requireRole(session, 'receive');
  controls = { ...controls, device: request.device };
  const restricted = parents.find(isRestricted);
  const recipe = chooseRecipe('student', {
    ...request,
    preset: request.preset ?? (restricted ? 'fast' : PROTECTED),
  });
  if (restricted && recipe.preset === PROTECTED)
    throw new UnderstudyError('merge-restricted', { parent: restricted.name });
  chooseEncoder(session, 'student', recipe.settings);
  const corpora = await chooseCorpora(session, request.corpora, controls);
  await refuseAllCopies(session, corpora, controls);
  remarkOnLabels(parents, request.labelMap, controls);

  write(session.vault, () => parents.forEach(({ card }) => chargeReturned(session.vault, card)));
  const plan = planMerge(session, recipe, corpora, parents);
  const made = madeBy(session, plan);
  if (made) controls.onNotice?.(message('model-kept', { kind: 'student', id: made.id }));
  return made ?? trainByPlan(session, plan, fromAnywhere(request), controls);
}

/** A job may be resumed from another folder. */
const fromAnywhere = (request: MergeRequest): MergeRequest => ({
  ...request,
  files: request.files.map((file) => resolve(file)),
  trust: request.trust?.map((file) => resolve(file)),
});

function remarkOnLabels(parents: ChosenParent[], labelMap: LabelMap = {}, { onNotice }: Controls): void {
  const unused = Object.keys(labelMap).filter(
    (label) => !parents.some(({ card }) => card.labels.includes(label)),
  );
  if (unused.length > 0) onNotice?.(message('map-unused', { labels: unused }));
  const all = parents.flatMap(votedLabels);
  const labels = all.filter((label) => all.indexOf(label) === all.lastIndexOf(label)).sort();
  if (labels.length > 0) onNotice?.(message('labels-of-one', { labels }));
}

function planMerge(
  session: Session,
  recipe: Recipe,
  corpora: Corpus[],
  parents: ChosenParent[],
): TrainingPlan {
  const { vault, language, user } = session;
  const { settings } = recipe;
  const labels = [...new Set(parents.flatMap(votedLabels))].sort();
  const task = { ...recipe, language, labels };
  const chosen = chooseEncoder(session, 'student', settings);
  const uses = corpora.map(toCorpusUse);

  async function train(controls: TrainingControls): Promise<TrainedModel> {
    const rounds = roundsOf(settings, corpora);
    const borrowed = borrowedBy(language, !parents.some(isRestricted), rounds);
    const amount = { words: settings.silverWords, rounds, borrowed: borrowed?.sentences };
    const { silver, standings } = await pollParents(session, parents, corpora, amount, controls);
    const encoder = chosen && loadEncoder(session, chosen);
    const whole = {
      ...task,
      publicText: corpora.flatMap((corpus) => [...publicDocuments(vault, corpus)]),
      starterText: borrowed?.documents,
      encoder: isPublic(encoder) ? encoder : undefined,
    };
    const sources = inheritedSources(session, parents);
    const guarantee = sources && mergedGuarantee(sources);
    const { onnx, summary } = await (guarantee
      ? trainProtectedStudent(
          { ...whole, guarantee, silver: silver.map((each) => ({ ...each, guarantee })) },
          controls,
        )
      : trainStudent({ ...whole, silver }, controls));
    return {
      onnx,
      summary: { ...withBorrowed(summary, borrowed), builtOn: recordOf(session, parents, standings, true) },
    };
  }

  /** Every student has a teacher's record. A merged one's is that of the vote, which never had weights. */
  function storeVote({ builtOn, guarantee, learntFrom }: TrainingSummary): number {
    const summary = {
      ...NOTHING_LEARNT,
      learntFrom: { privateNotes: 0, corpora: learntFrom.corpora, startedFrom: 'seed' as const },
      builtOn,
      guarantee,
    };
    const record = { preset: 'vote', settings: {}, seed: 0, labels, corpora: uses, summary, createdBy: user };
    const vote = saveModel(vault, { kind: 'teacher', ...record }, new Uint8Array());
    deleteModel(vault, vote);
    return vote;
  }

  return {
    kind: 'student',
    job: 'merge',
    recipe,
    labels,
    key: planKey(task, null, [uses, chosen?.digest, ...keyOfParents(parents)]),
    amount: parents.length,
    corpora: uses,
    storeTeacher: storeVote,
    train,
  };
}

const NOTHING_LEARNT: Omit<TrainingSummary, 'learntFrom'> = {
  device: 'cpu',
  words: 0,
  entities: 0,
  parameters: 0,
  simplified: { discontinuous: 0, insideWord: 0, unreachable: 0, overlapping: 0 },
  epochs: [],
  bestEpoch: 0,
  peakMemoryBytes: 0,
};
