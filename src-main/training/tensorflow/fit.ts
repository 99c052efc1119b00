// The loop over epochs, which a checkpoint resumes.
import { deserialize, serialize } from 'node:v8';
import type { Weights } from '../../network/weights.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import { Random } from '../../runtime/random.ts';
import { reclaim } from '../../runtime/reclaim.ts';
import { groupExamples, shuffleExamples } from './batches.ts';
import { countWords, type Example } from '../examples.ts';
import { fingerprintOf, type Lesson } from '../lessons.ts';
import { stepWithinMemory } from '../memory.ts';
import { batchSize, encoderRateAt, epochCount, keptEpoch, rateAt } from '../schedule.ts';
import type { Batch, Snapshot, Trainer } from './trainer.ts';
import type { EpochReport, Host } from '../types.ts';
import { PRIMER_EPOCHS } from '../votes/text.ts';

/** A network that is ready to learn, with its sentences. */
interface Learner {
  trainer: Trainer;
  train: Example[];
  /** Joins `train` in the final fit. */
  dev: Example[];
  /** Learnt first, by a teacher that builds on other students. */
  primer: Example[];
  /** `train`, and `dev` if it is asked for, with some entities swapped. */
  swap(withDev: boolean, random: Random): Promise<Example[]>;
  batch(examples: Example[], random: Random): Batch;
  /** F1 of the trainer's weights on held-out documents. */
  score(): Promise<number>;
}

interface Checkpoint {
  fingerprint: string;
  reports: EpochReport[];
  /** Only while the kept epoch is not the latest. */
  best?: Weights;
  /** Finished epochs of the final fit. */
  refitted: number;
  snapshot?: Snapshot;
}

/** Takes the host's checkpoint, which may be a gigabyte, and keeps only what the trainer does not. */
function resume(lesson: Lesson, trainer: Trainer, host: Host): Checkpoint & { isResumed: boolean } {
  const fingerprint = fingerprintOf(lesson);
  const saved = host.checkpoint && (deserialize(host.checkpoint) as Checkpoint);
  delete host.checkpoint;
  const { snapshot, ...state }: Checkpoint =
    saved?.fingerprint === fingerprint ? saved : { fingerprint, reports: [], refitted: 0 };
  if (snapshot) trainer.restore(snapshot);
  return { ...state, isResumed: snapshot !== undefined };
}

export async function fit(
  lesson: Lesson,
  learner: Learner,
  host: Host,
): Promise<{ learnt: Weights; reports: EpochReport[]; kept: number }> {
  const { kind, seed, settings } = lesson;
  const shape = lesson.encoder?.shape;
  const { trainer, train } = learner;
  const { isResumed, ...state } = resume(lesson, trainer, host);
  const { reports } = state;
  const epochs = epochCount(settings, kind, countWords(train), train.length);
  const checkpoint = (): Uint8Array => serialize({ ...state, snapshot: trainer.snapshot() });

  /** The snapshot is freed before the parent makes room for the checkpoint. */
  function send(bytes: Uint8Array): Promise<void> {
    reclaim(trainer.learntBytes());
    return host.save(bytes);
  }

  /** The copies that scoring left are freed before it, and its own after it. */
  async function save(): Promise<void> {
    reclaim(trainer.learntBytes());
    await send(checkpoint());
    reclaim(trainer.learntBytes());
  }

  const stepper = (random: Random): ((group: Example[], rate: number, encoderRate: number) => void) =>
    stepWithinMemory((part, rate, encoderRate) =>
      trainer.step(learner.batch(part, random), rate, random, encoderRate),
    );

  /** Its rates rise and fall once, whatever the schedule for the notes. */
  async function prime(): Promise<void> {
    const words = countWords(learner.primer);
    const total = PRIMER_EPOCHS * words;
    const random = new Random(kind, seed, 'prime');
    const step = stepper(random);
    const linear = { ...settings, schedule: 'linear' as const };
    for (let done = 0; done < total;) {
      const examples = shuffleExamples(learner.primer, random);
      for (const group of groupExamples(examples, ...batchSize(settings, words))) {
        step(group, rateAt(linear, done / total, []), encoderRateAt(settings, shape, done / total));
        await host.progress({ stage: 'prime', done: (done += countWords(group)), total });
      }
    }
    trainer.takeLoss();
  }

  /** One pass; its mean loss a word. Its random numbers depend on the epoch alone, so resuming changes nothing. */
  async function runEpoch(withDev: boolean, epoch: number, total: number): Promise<number> {
    const stage = withDev ? 'final-fit' : kind;
    const random = new Random(kind, seed, stage, epoch);
    const step = stepper(random);
    const given = withDev ? [...train, ...learner.dev] : train;
    const examples = settings.swapped ? await learner.swap(withDev, random) : given;
    // Swaps change the number of words, and progress counts those that were given.
    const counted = countWords(given);
    const words = countWords(examples);
    let done = epoch * words;
    for (const group of groupExamples(shuffleExamples(examples, random), ...batchSize(settings, words))) {
      const share = done / (epochs * words);
      step(group, rateAt(settings, share, reports.slice(0, epoch)), encoderRateAt(settings, shape, share));
      done += countWords(group);
      await host.progress({ stage, done: Math.round((done / words) * counted), total: total * counted });
    }
    const loss = trainer.takeLoss() / words;
    if (Number.isFinite(loss)) return loss;
    throw new UnderstudyError('diverged');
  }

  const outOfPatience = (): boolean =>
    settings.patience > 0 && reports.length - keptEpoch(settings, reports) >= settings.patience;
  if (!isResumed && learner.primer.length > 0) {
    await prime();
    await save();
  }
  while (reports.length < epochs && !outOfPatience()) {
    const started = performance.now();
    const before = settings.patience ? (state.best ?? trainer.learnt()) : undefined;
    const loss = await runEpoch(false, reports.length, epochs);
    const f1 = await learner.score();
    reports.push({
      epoch: reports.length + 1,
      epochs,
      loss,
      f1,
      seconds: (performance.now() - started) / 1000,
    });
    state.best = keptEpoch(settings, reports) === reports.length ? undefined : before;
    await save();
    await host.epoch(reports.at(-1)!);
  }
  const kept = keptEpoch(settings, reports);
  if (!settings.finalFit || !learner.dev.length)
    return { learnt: state.best ?? trainer.learnt(), reports, kept };

  // Again from the start on train and dev together, with the rates and the number of epochs that dev chose.
  if (!state.refitted) {
    trainer.restore();
    await prime();
  }
  while (state.refitted < kept) {
    await runEpoch(true, state.refitted++, kept);
    await save();
  }
  return { learnt: trainer.learnt(), reports, kept };
}
