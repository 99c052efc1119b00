// The training process: does one piece of work for its parent, which alone touches the vault.
import { setImmediate } from 'node:timers/promises';
import type { Annotated } from '../onnx/tagger.ts';
import type { Channel } from '../runtime/channel.ts';
import { serveParent } from '../runtime/child.ts';
import { UnderstudyError } from '../runtime/errors.ts';
import type { Progress } from '../runtime/progress.ts';
import type { Lesson, ProtectedLesson } from './lessons.ts';
import type { EpochReport, Host } from './types.ts';

const PROGRESS_EVERY_MS = 200;

type Machine = Pick<Host, 'threads' | 'gpu' | 'checkpoint'>;

/** A child is given one of these, and ends when it has answered. */
export type Order =
  | ({ kind: 'learn'; lesson: Lesson | ProtectedLesson } & Machine)
  | { kind: 'probe'; timed?: boolean }
  | { kind: 'self-test' };
export type Request =
  Order | { kind: 'recalled'; bytes?: Uint8Array } | { kind: 'notes'; notes: Annotated[][] };
export type Reply =
  | { kind: 'progress'; progress: Progress }
  | { kind: 'epoch'; report: EpochReport }
  | { kind: 'save'; checkpoint: Uint8Array }
  | { kind: 'recall'; key: string }
  | { kind: 'remember'; key: string; bytes: Uint8Array; fromNotes: boolean }
  | { kind: 'forget'; prefix: string }
  | { kind: 'patients'; from: number }
  | { kind: 'done'; result: unknown };

function hostOver(parent: Channel<Reply, Request>, { threads, gpu, checkpoint }: Machine): Host {
  let reported = -Infinity;
  return {
    threads,
    gpu,
    checkpoint,
    async progress(progress) {
      if (performance.now() - reported < PROGRESS_EVERY_MS && progress.done !== progress.total) return;
      reported = performance.now();
      await parent.send({ kind: 'progress', progress });
      // A turn of the event loop, in which the process notices that its parent has gone.
      await setImmediate();
    },
    epoch: (report) => parent.send({ kind: 'epoch', report }),
    save: (checkpoint) => parent.send({ kind: 'save', checkpoint }),
    remember: (key, bytes, fromNotes) => parent.send({ kind: 'remember', key, bytes, fromNotes }),
    forget: (prefix) => parent.send({ kind: 'forget', prefix }),
    async patients(from) {
      await parent.send({ kind: 'patients', from });
      return ((await parent.receive()) as { notes: Annotated[][] }).notes;
    },
    async recall(key) {
      await parent.send({ kind: 'recall', key });
      return ((await parent.receive()) as { bytes?: Uint8Array }).bytes;
    },
  };
}

/** These see no text, so TensorFlow's own words on a failure can be passed on. */
async function tryDevice(order: Exclude<Order, { kind: 'learn' }>): Promise<unknown> {
  try {
    const { probe, selfTest } = await import('./tensorflow/self-test.ts');
    return order.kind === 'probe' ? probe(order) : selfTest();
  } catch (error) {
    throw new UnderstudyError('crashed', { cause: String(error).split('\n', 2).join(' ') });
  }
}

async function perform(order: Order, parent: Channel<Reply, Request>): Promise<unknown> {
  await import('./tensorflow/binding.ts').catch((error: Error) => {
    throw new UnderstudyError('no-tensorflow', { cause: error.message.split('\n')[0]! });
  });
  if (order.kind !== 'learn') return tryDevice(order);
  const { lesson } = order;
  const host = hostOver(parent, order);
  // The host alone holds it, so that training can let it go.
  delete order.checkpoint;
  if ('patients' in lesson) return (await import('./head/teacher.ts')).learnProtected(lesson, host);
  return (await import('./tensorflow/learn.ts')).learn(lesson, host);
}

await serveParent<Request, Reply>(async (parent) => {
  const order = (await parent.receive()) as Order;
  await parent.send({ kind: 'done', result: await perform(order, parent) });
});
