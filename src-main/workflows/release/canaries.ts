// The canary trial. Its models come from the plans that made the real ones, and exist in this process's memory alone.
import { tagAll } from '../../onnx/tagging.ts';
import { drawCanaries, plantCanaries, type Canary } from '../../release/canaries.ts';
import { judgeCanaries } from '../../release/canary-guesses.ts';
import { confidences, type ScoringControls } from '../../release/model-scores.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import { Random } from '../../runtime/random.ts';
import { trainStudent } from '../../training/train.ts';
import { storeCanaryResults } from '../../vault/models/leakage.ts';
import type { StoredDocument } from '../../vault/public/corpora.ts';
import type { StoredSilver } from '../../vault/public/silver.ts';
import { type Candidate, heldCorpora } from '../models/candidate.ts';
import { isMerged } from '../models/descent.ts';
import { isPublic, startingEncoder } from '../sources/choose-encoder.ts';
import { writeWhenFree } from '../patience.ts';
import { parentsOf } from '../training/build-on.ts';
import { recipeOf } from '../training/recipe.ts';
import type { Session } from '../session.ts';
import { silverFor, silverSource } from '../training/student-silver.ts';
import { notesOfTeacher } from '../training/teacher-notes.ts';
import { studentTask } from '../training/train-student.ts';
import { planTeacher } from '../training/train-teacher.ts';
import { tracelessTraining, type MachineChoices } from '../training/training-job.ts';
import { planVariations, variationsOf } from '../training/vary-silver.ts';

type TrialControls = ScoringControls & MachineChoices;

/** Runs the trial and keeps its figures, which are all that comes back from it. */
export async function testCanaries(
  session: Session,
  candidate: Candidate,
  controls: TrialControls,
): Promise<void> {
  const { vault } = session;
  const { canaries, ...trial } = await runTrial(session, candidate, controls);
  const scores = {
    teacher: await gainsOver(candidate.teacherBytes!, trial.teacher, canaries, controls),
    student: await gainsOver(candidate.bytes, trial.student, canaries, controls),
  };
  const { digest, summary } = candidate.student;
  const results = judgeCanaries(canaries, scores, summary?.guarantee?.epsilon);
  await writeWhenFree(vault, () => storeCanaryResults(vault, digest, results), controls);
}

/** Trains a student's teacher again with canaries in its notes, and the student again on what that one says. */
export async function runTrial(
  session: Session,
  { student, teacher, teacherBytes, corpora }: Candidate,
  controls: TrialControls,
): Promise<{ canaries: Canary[]; teacher: Uint8Array; student: Uint8Array }> {
  if (isMerged(student)) throw new UnderstudyError('merged-has-no-teacher', { id: student.id });
  const lacksEncoder =
    (teacher.summary?.learntFrom.encoder && !startingEncoder(session, teacher)) ||
    (student.summary?.learntFrom.encoder && !isPublic(startingEncoder(session, student)));
  if (!teacherBytes || corpora.length < student.corpora.length || lacksEncoder)
    throw new UnderstudyError('trial-impossible', { student: student.id });
  const training = tracelessTraining(session, controls, controls);
  const recipe = recipeOf(student);
  const source = silverSource(
    session,
    teacher,
    recipe.settings,
    corpora.map(({ corpus }) => corpus),
  );
  const silver = silverFor(session, source, recipe.settings);

  const notes = notesOfTeacher(session, teacher);
  const texts = notes.train.map(notes.read);
  const real = silver.filter(({ varied }) => !varied);
  const canaries = drawCanaries(texts, real, teacher.labels, new Random(student.digest));
  const planted = new Map(plantCanaries(texts, canaries).map((note, at) => [notes.train[at]!.number, note]));
  // The ε that it came to, and not the rule that chose it.
  const epsilon = teacher.summary?.guarantee?.epsilon;
  const plan = planTeacher(
    session,
    recipeOf(teacher, epsilon ? { epsilon } : {}),
    heldCorpora(session.vault, teacher).map(({ corpus }) => corpus),
    {
      notes: { ...notes, read: (ref) => planted.get(ref.number) ?? notes.read(ref), variant: student.digest },
      parents: parentsOf(session, teacher),
    },
  );
  const { onnx } = await plan.train(training);

  let done = 0;
  async function label(documents: StoredDocument[]): Promise<StoredSilver[]> {
    const labelled: StoredSilver[] = [];
    for await (const [document, entities] of tagAll(onnx, documents, controls)) {
      labelled.push({ ...document, entities });
      controls.onProgress?.({ stage: 'label', done: ++done, total: silver.length });
    }
    return labelled;
  }
  const own = await label(real);
  // A teacher's silver decides which sentences are varied, and a canary can get through that way too.
  const varying = await planVariations(session, recipe.settings, source, own);
  const variations = source.corpora.flatMap((corpus) => [...variationsOf(session, corpus, source, varying)]);
  const relabelled = [
    ...real.map((document, at) => (document.corrected ? document : own[at]!)),
    ...(await label(variations)),
  ];
  const task = studentTask(session, recipe, source, relabelled);
  return { canaries, teacher: onnx, student: (await trainStudent(task, training)).onnx };
}

/** How much surer of each canary a model is than a real one. Some words suit their odd label, planted or not. */
export async function gainsOver(
  real: Uint8Array,
  model: Uint8Array,
  canaries: Canary[],
  controls: ScoringControls,
): Promise<number[]> {
  const probes = canaries.map((canary) => canary.probes);
  const before = await confidences(real, probes, 'canaries', controls);
  const after = await confidences(model, probes, 'canaries', controls);
  return after.map((score, i) => score - before[i]!);
}
