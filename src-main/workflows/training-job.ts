import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { limitThreads } from '../runtime/policy.ts';
import type { Controls } from '../runtime/progress.ts';
import type { DeviceChoice, EpochReport, Recipe, TrainedModel, TrainingControls } from '../training/types.ts';
import { pretrainingCache } from '../vault/chunks.ts';
import * as jobs from '../vault/jobs.ts';
import {
  listModels,
  requireModel,
  saveModel,
  type CorpusUse,
  type Model,
  type NoteUse,
} from '../vault/models.ts';
import { writeIfFree, writeWhenFree } from './patience.ts';
import type { TrainedKind } from './recipe.ts';
import { audit, type Session } from './session.ts';

export interface MachineChoices {
  device?: DeviceChoice;
  threads?: number;
}

export interface JobControls extends Controls {
  /** After each epoch. A resumed job first reports the epochs that it had finished. */
  onEpoch?: (report: EpochReport & { kind: TrainedKind }) => void;
}

export interface TrainingPlan {
  kind: TrainedKind;
  request: MachineChoices;
  recipe: Recipe;
  /** Everything else that decides the weights, a piece at a time. */
  inputs: unknown[];
  corpora: CorpusUse[];
  teacher?: number;
  notes?: Record<NoteUse, number[]>;
  train: (controls: TrainingControls) => Promise<TrainedModel>;
}

function planKey({ recipe, inputs, teacher }: TrainingPlan): string {
  const digest = createHash('sha256');
  for (const input of [recipe, teacher ?? null, ...inputs]) digest.update(`${JSON.stringify(input)}\n`);
  return digest.digest('hex');
}

/** The newest model of the plan's kind, if this very plan made it. */
export function finishedModel(
  { vault }: Session,
  plan: TrainingPlan,
  { onEpoch }: JobControls,
): Model | undefined {
  const [newest] = listModels(vault, plan.kind);
  const job =
    newest && jobs.listJobs(vault).find(({ model, kind }) => model === newest.id && kind === plan.kind);
  if (!newest || job?.key !== planKey(plan)) return undefined;
  for (const report of newest.summary?.epochs ?? []) onEpoch?.({ ...report, kind: plan.kind });
  return newest;
}

/** Trains as a job that checkpoints into the vault after each epoch, and stores the model. */
export async function trainByPlan(
  session: Session,
  plan: TrainingPlan,
  controls: JobControls,
): Promise<Model> {
  const { vault, user } = session;
  const { kind, recipe, corpora, teacher } = plan;
  const { preset, settings, seed, labels } = recipe;
  const asked = { kind, key: planKey(plan), request: plan.request, startedBy: user };
  dropOutdated(session, asked, controls);

  return jobs.runJob(vault, asked, async (job) => {
    const facts = { kind, job: job.id, preset, seed, corpora: corpora.map(({ name }) => name) };
    audit(session, 'train.start', facts);
    const { onnx, summary } = await plan.train(checkpointing(session, job, plan, controls));
    const model = { kind, teacher, preset, settings, seed, labels, corpora, summary, createdBy: user };
    const store = (): number => {
      const id = saveModel(vault, model, onnx, plan.notes);
      jobs.finishJob(vault, job.id, id);
      audit(session, 'train.finish', { ...facts, model: id });
      return id;
    };
    return requireModel(vault, await writeWhenFree(vault, store, controls));
  });
}

/** Whether a job was asked for in this way, and stopped short. */
export function isStopped(job: jobs.Job, { kind, request }: Pick<jobs.NewJob, 'kind' | 'request'>): boolean {
  if (job.kind !== kind || job.state === 'done' || job.state === 'running') return false;
  return isDeepStrictEqual(job.request, JSON.parse(JSON.stringify(request)));
}

/** The same request on notes or silver that have since changed can never resume, so its checkpoint is dead weight. */
function dropOutdated({ vault }: Session, asked: jobs.NewJob, { onNotice }: Controls): void {
  for (const job of jobs.listJobs(vault)) {
    if (job.key === asked.key || !isStopped(job, asked)) continue;
    jobs.deleteJob(vault, job.id);
    onNotice?.(
      `What the ${asked.kind} learns from has changed since it was interrupted, so it starts again.`,
    );
  }
}

function checkpointing(
  { vault }: Session,
  job: jobs.Job,
  plan: TrainingPlan,
  controls: JobControls,
): TrainingControls {
  const { kind, request } = plan;
  const checkpoint = jobs.readCheckpoint(vault, job.id);
  let epochs = checkpoint ? ((job.progress as { epochs?: EpochReport[] } | undefined)?.epochs ?? []) : [];
  for (const report of epochs) controls.onEpoch?.({ ...report, kind });
  if (checkpoint) controls.onNotice?.(`Resuming the ${kind} from its last finished epoch.`);
  const cache = pretrainingCache(vault);
  return {
    ...controls,
    device: request.device,
    threads: limitThreads(request.threads),
    checkpoint,
    cache: { ...cache, set: (...entry) => void writeIfFree(vault, () => cache.set(...entry)) },
    onCheckpoint: (bytes) =>
      void writeIfFree(vault, () => jobs.saveCheckpoint(vault, job.id, bytes, kind === 'teacher')),
    onEpoch(report) {
      epochs = [...epochs.filter(({ epoch }) => epoch < report.epoch), report];
      writeIfFree(vault, () => jobs.saveJobProgress(vault, job.id, { epochs }));
      controls.onEpoch?.({ ...report, kind });
    },
  };
}
