import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { message } from '../../messages/catalogue.ts';
import { sumEnergy, type Energy } from '../../evaluation/energy.ts';
import { limitThreads } from '../../runtime/policy.ts';
import type { Controls, DeviceChoice } from '../../runtime/progress.ts';
import {
  SCRATCH,
  type EpochReport,
  type PretrainingCache,
  type Recipe,
  type Task,
  type TrainedModel,
  type TrainingControls,
  type TrainingSummary,
} from '../../training/types.ts';
import { pretrainingCache } from '../../vault/storage/chunks.ts';
import { watchErasures } from '../../vault/upkeep/erasure.ts';
import * as jobs from '../../vault/models/jobs.ts';
import {
  listModels,
  requireModel,
  saveModel,
  type CorpusUse,
  type Model,
  type NoteUse,
} from '../../vault/models/models.ts';
import { writeIfFree, writeWhenFree } from '../patience.ts';
import type { Settings, TrainedKind } from '../../network/settings.ts';
import type { RecipeChoices } from './recipe.ts';
import { audit, type Session } from '../session.ts';

export interface MachineChoices {
  device?: DeviceChoice;
  threads?: number;
}

export interface JobControls extends Controls {
  /** After each epoch. A resumed job first reports the epochs that it had finished. */
  onEpoch?: (report: EpochReport & { kind: TrainedKind }) => void;
}

/** A recipe bound to what the vault holds now. */
export interface TrainingPlan {
  kind: TrainedKind;
  /** Left out: its `kind`. */
  job?: 'merge';
  recipe: Recipe;
  labels: string[];
  /** From `planKey`. */
  key: string;
  /** A teacher's annotated notes, or the words of a student's public text. */
  amount: number;
  corpora: CorpusUse[];
  teacher?: number;
  /** In place of `teacher`: stores a record of one, in the transaction that stores the model. */
  storeTeacher?: (summary: TrainingSummary) => number;
  notes?: Record<NoteUse, number[]>;
  /** Stores more about the model, in the transaction that stores it. */
  record?: (model: number) => void;
  /** For a model that would spend a budget anew: whether the one that this plan made earlier can still be used. */
  stillServes?: (model: Model) => boolean;
  train: (controls: TrainingControls) => Promise<TrainedModel>;
}

/** Vaults keep these keys, so another formula would have every model trained again, and a protected one spend anew. */
export function jobKey(parts: unknown[]): string {
  const digest = createHash('sha256');
  for (const part of parts) digest.update(`${JSON.stringify(part)}\n`);
  return digest.digest('hex');
}

/** `inputs` is all else that decides the weights, a piece at a time. */
export function planKey(
  { language, labels, preset, seed, settings }: Omit<Task, 'settings'> & { settings: Partial<Settings> },
  teacher: number | null,
  inputs: unknown[],
): string {
  return jobKey([{ language, labels, preset, seed, settings }, teacher, ...inputs]);
}

/** The newest model that this very plan made. */
export function madeBy({ vault }: Session, plan: TrainingPlan): Model | undefined {
  const made = jobs
    .listJobs(vault)
    .filter((job) => job.kind === (plan.job ?? plan.kind) && job.key === plan.key);
  return listModels(vault, plan.kind).find(({ id }) => made.some(({ model }) => model === id));
}

/** The model that this very plan made, if it is the newest of its kind or another would spend a budget. */
export function finishedModel(
  session: Session,
  plan: TrainingPlan,
  { onEpoch }: JobControls,
): Model | undefined {
  const made = madeBy(session, plan);
  if (!made || !(plan.stillServes?.(made) ?? listModels(session.vault, plan.kind)[0]!.id === made.id))
    return undefined;
  for (const report of made.summary?.epochs ?? []) onEpoch?.({ ...report, kind: plan.kind });
  return made;
}

/** Trains as a job that checkpoints into the vault after each epoch, and stores the model. The job keeps `request`, to be resumed by. */
export async function trainByPlan(
  session: Session,
  plan: TrainingPlan,
  request: RecipeChoices & MachineChoices,
  controls: JobControls,
): Promise<Model> {
  const { vault, user } = session;
  const { kind, key, recipe, labels, corpora, teacher } = plan;
  const { preset, settings, seed } = recipe;
  const asked = { kind: plan.job ?? kind, key, request, startedBy: user };
  if (dropOutdated(session, asked)) controls.onNotice?.(message('starting-again', { kind }));

  return jobs.runJob(vault, asked, async (job) => {
    const facts = { kind, job: job.id, preset, seed, corpora: corpora.map(({ name }) => name) };
    audit(session, 'train.start', facts);
    const { onnx, summary } = await plan.train(checkpointing(session, job, kind, request, controls));
    summary.energy = withEarlier(job, summary.energy!);
    const model = { kind, teacher, preset, settings, seed, labels, corpora, summary, createdBy: user };
    const store = (): number => {
      // Deleting it meanwhile has dropped the record of whom an export would have to charge.
      if (teacher !== undefined) requireModel(vault, teacher);
      model.teacher ??= plan.storeTeacher?.(summary);
      const id = saveModel(vault, model, onnx, plan.notes);
      // A teacher's student has its teacher's parents.
      for (const { sha256, signer } of (teacher === undefined && summary.builtOn?.parents) || [])
        audit(session, 'received.build', { model: id, sha256, fingerprint: signer.fingerprint });
      plan.record?.(id);
      jobs.finishJob(vault, job.id, id);
      audit(session, 'train.finish', { ...facts, model: id });
      return id;
    };
    return requireModel(vault, await writeWhenFree(vault, store, controls));
  });
}

/** Whether a job was asked for in this way, and stopped short. */
export function isStopped(
  job: jobs.StoredJob,
  { kind, request }: Pick<jobs.NewJob, 'kind' | 'request'>,
): boolean {
  if (job.kind !== kind || job.state === 'done' || job.state === 'running') return false;
  return isDeepStrictEqual(job.request, JSON.parse(JSON.stringify(request)));
}

/** The same request under another key can never resume, so its job is dead weight. Says whether there was one. */
export function dropOutdated({ vault }: Session, asked: jobs.NewJob): boolean {
  const outdated = jobs.listJobs(vault).filter((job) => job.key !== asked.key && isStopped(job, asked));
  for (const { id } of outdated) jobs.deleteJob(vault, id);
  return outdated.length > 0;
}

/** Counts the epochs that a job finished before it was resumed. */
function withEarlier(job: jobs.StoredJob, energy: Energy): Energy {
  const earlier = job.progress?.energy;
  return earlier ? sumEnergy(earlier, energy) : energy;
}

/** For a model that is only scored: it has no job and no checkpoint. */
export function unkeptTraining(
  { vault }: Session,
  { device, threads }: MachineChoices,
  { signal, onProgress, onNotice, ...controls }: Controls,
): TrainingControls {
  const cache = pretrainingCache(vault);
  // An erasure waits for jobs alone, and other training must not write back what it has removed.
  const erasedSince = watchErasures(vault);
  return {
    signal,
    onProgress,
    onNotice,
    device: device ?? controls.device,
    threads: limitThreads(threads),
    cache: {
      ...cache,
      set: (key, bytes, fromNotes) =>
        void writeIfFree(vault, () => (fromNotes && erasedSince()) || cache.set(key, bytes, fromNotes)),
      forget: (prefix) => void writeIfFree(vault, () => cache.forget(prefix)),
    },
  };
}

/** For a model of a test: nothing that it learns from notes stays in the vault. */
export function tracelessTraining(
  session: Session,
  machine: MachineChoices,
  controls: Controls,
): TrainingControls {
  const { cache, ...rest } = unkeptTraining(session, machine, controls);
  const set: PretrainingCache['set'] = (key, bytes, fromNotes) => {
    if (!fromNotes || key.startsWith(SCRATCH)) cache!.set(key, bytes, fromNotes);
  };
  return { ...rest, cache: { ...cache!, set } };
}

function checkpointing(
  session: Session,
  job: jobs.StoredJob,
  kind: TrainedKind,
  request: MachineChoices,
  controls: JobControls,
): TrainingControls {
  const { vault } = session;
  const checkpoint = jobs.readCheckpoint(vault, job.id);
  let epochs = checkpoint ? (job.progress?.epochs ?? []) : [];
  for (const report of epochs) controls.onEpoch?.({ ...report, kind });
  if (checkpoint) controls.onNotice?.(message('resuming', { kind }));
  return {
    ...unkeptTraining(session, request, controls),
    checkpoint,
    onCheckpoint: (bytes) =>
      void writeIfFree(vault, () => jobs.saveCheckpoint(vault, job.id, bytes, kind === 'teacher')),
    onEpoch(report, energy) {
      epochs = [...epochs.filter(({ epoch }) => epoch < report.epoch), report];
      writeIfFree(vault, () =>
        jobs.saveJobProgress(vault, job.id, { epochs, energy: withEarlier(job, energy) }),
      );
      controls.onEpoch?.({ ...report, kind });
    },
  };
}
