// The models of a trial exist in this process's memory and nowhere else. This file reaches no store, and gives them
// no checkpoint or cache, so there is nothing that an export could name.
import { tagAll } from '../onnx/tagging.ts';
import type { PublicDocument, SilverDocument } from '../text/privacy.ts';
import { trainStudent, trainTeacher } from '../training/jobs.ts';
import type { StudentTask, TeacherTask, TrainingControls } from '../training/types.ts';
import { type Canary, drawCanaries, plantCanaries } from './canaries.ts';
import { judgeCanaries } from './canary-guesses.ts';
import { confidences } from './model-scores.ts';
import { Random } from '../runtime/random.ts';
import type { Canaries } from './results.ts';

export type TrialControls = Omit<TrainingControls, 'checkpoint' | 'onCheckpoint' | 'cache'>;

export interface Trial {
  /** As the real teacher and student were trained. */
  teacher: TeacherTask;
  student: Omit<StudentTask, 'silver'>;
  corpus: PublicDocument[];
  /** The real models, which never met a canary. */
  real: { teacher: Uint8Array; student: Uint8Array };
  /** Decides the canaries and their coins. */
  seed: string;
}

export async function runTrial(trial: Trial, controls: TrialControls): Promise<Canaries> {
  const { canaries, teacher, silver } = await plantAndLabel(trial, controls);
  const student = (await trainStudent({ ...trial.student, silver }, controls)).onnx;
  return judgeCanaries(canaries, {
    teacher: await gainsOver(trial.real.teacher, teacher, canaries, controls),
    student: await gainsOver(trial.real.student, student, canaries, controls),
  });
}

/** Trains a teacher on notes with canaries in them, and has it label the corpus. */
export async function plantAndLabel(
  { teacher: task, corpus, seed }: Trial,
  controls: TrialControls,
): Promise<{ canaries: Canary[]; teacher: Uint8Array; silver: SilverDocument[] }> {
  const canaries = drawCanaries(
    task.train,
    corpus.filter(({ varied }) => !varied),
    task.labels,
    new Random(seed),
  );
  const teacher = (await trainTeacher({ ...task, train: plantCanaries(task.train, canaries) }, controls))
    .onnx;
  const silver: SilverDocument[] = [];
  const { threads, signal } = controls;
  for await (const [document, found] of tagAll(teacher, corpus, { threads, signal, doubts: true })) {
    silver.push({
      ...document,
      entities: found.filter(({ doubtful }) => !doubtful),
      doubts: found.filter(({ doubtful }) => doubtful),
    });
    controls.onProgress?.({ stage: 'label', done: silver.length, total: corpus.length });
  }
  return { canaries, teacher, silver };
}

/** How much surer of each canary a model is than a real one. Some words suit their odd label, planted or not. */
export async function gainsOver(
  real: Uint8Array,
  model: Uint8Array,
  canaries: Canary[],
  controls: TrialControls,
): Promise<number[]> {
  const probes = canaries.map((canary) => canary.probes);
  const before = await confidences(real, probes, 'canaries', controls);
  const after = await confidences(model, probes, 'canaries', controls);
  return after.map((score, i) => score - before[i]!);
}
