// The parent's side of a training process: it passes on what the child reports, and answers what it asks for.
import { availableParallelism } from 'node:os';
import type { Annotated } from '../onnx/tagger.ts';
import { Child } from '../runtime/child.ts';
import { reclaim } from '../runtime/reclaim.ts';
import type { Order, Reply, Request } from './child.ts';
import { SCRATCH, type EpochReport, type TrainingControls } from './types.ts';

/** Batches are too small to keep more threads busy. */
const MOST_THREADS = 8;

export type Notes = { patients?: (from: number) => Annotated[][] };

interface ChildControls extends Omit<TrainingControls, 'onEpoch'>, Notes {
  onEpoch?: (report: EpochReport) => void;
  onSave?: (checkpoint: Uint8Array) => void;
}

export const threadsOf = ({ threads = availableParallelism() }: { threads?: number }): number =>
  Math.min(threads, MOST_THREADS);

export async function inChild<Result>(
  order: Order,
  env: NodeJS.ProcessEnv,
  controls: ChildControls = {},
): Promise<Result> {
  const child = new Child<Request, Reply>('training/child', { env, signal: controls.signal });
  let scratch: string | undefined;
  let savedBytes = 0;
  /** A function of its own, so that a checkpoint is not still held while the next arrives. */
  async function answer(): Promise<{ result: unknown } | undefined> {
    const reply = await child.receive();
    if (reply.kind === 'remember' && reply.key.startsWith(SCRATCH)) scratch = reply.key.replace(/\d+$/, '');
    savedBytes = reply.kind === 'save' ? reply.checkpoint.length : 0;
    if (reply.kind === 'done') return reply;
    else if (reply.kind === 'progress') controls.onProgress?.(reply.progress);
    else if (reply.kind === 'epoch') controls.onEpoch?.(reply.report);
    else if (reply.kind === 'save') controls.onSave?.(reply.checkpoint);
    else if (reply.kind === 'remember') controls.cache?.set(reply.key, reply.bytes, reply.fromNotes);
    else if (reply.kind === 'forget') controls.cache?.forget(reply.prefix);
    else if (reply.kind === 'patients') child.send({ kind: 'notes', notes: controls.patients!(reply.from) });
    else child.send({ kind: 'recalled', bytes: controls.cache?.get(reply.key) });
    return undefined;
  }
  try {
    child.send(order);
    for (;;) {
      const done = await answer();
      if (done) return done.result as Result;
      reclaim(savedBytes);
    }
  } finally {
    child.stop();
    // With no checkpoints, nothing will come back for it.
    if (scratch && !controls.onCheckpoint) controls.cache?.forget(scratch);
  }
}
