// What an officer should know before pressing the button.
import { assessReadiness, type Readiness } from '../../evaluation/readiness.ts';
import type { PresetName } from '../../network/presets.ts';
import { processorSpeed } from '../../onnx/processor-speed.ts';
import { limitThreads } from '../../runtime/policy.ts';
import { splitWords } from '../../text/words.ts';
import { excerptOf } from '../../text/passages.ts';
import { taggingSeconds, trainingSeconds, type Workload } from '../../training/estimate.ts';
import { threadsOf } from '../../training/in-child.ts';
import { placeForHead, placeForTensorFlow } from '../../training/place.ts';
import type { DeviceReport } from '../../training/types.ts';
import { PRIMER_EPOCHS, primerAmount } from '../../training/votes/text.ts';
import { countGold } from '../../vault/notes/gold-counts.ts';
import { annotatedRefs, groupByPatient } from '../../vault/notes/note-refs.ts';
import { privateNotes } from '../../vault/notes/notes.ts';
import { chooseEncoder } from '../sources/choose-encoder.ts';
import { listCorpora } from '../sources/corpora.ts';
import { listEncoders } from '../sources/encoders.ts';
import type { TrainedKind } from '../../network/settings.ts';
import { chooseRecipes, type RunRequest } from './run.ts';
import { requireRole, type Session } from '../session.ts';
import { roundsOf, silverWordsOf } from './student-silver.ts';

/** The first notes stand for the rest, so that an estimate is quick in any vault. */
const NOTES_MEASURED = 300;

export function checkReadiness(session: Session): Readiness {
  requireRole(session, 'train');
  return assessReadiness(countGold(session.vault));
}

export function countTrainingPatients(session: Session): number {
  requireRole(session, 'train');
  return groupByPatient(annotatedRefs(session.vault).filter(({ split }) => split === 'train')).length;
}

type Found = Pick<DeviceReport, 'device' | 'reason'>;

/** Where a protected teacher would train, and where any other. On a machine with a card, the trials take some seconds. */
export async function findDevices(session: Session): Promise<Record<'protected' | 'other', Found>> {
  requireRole(session, 'train');
  const found = ({ device, reason }: Found): Found => ({ device, reason });
  const threads = threadsOf({ threads: limitThreads() });
  return {
    protected: found(await placeForHead('auto', threads)),
    other: found(await placeForTensorFlow('auto', threads)),
  };
}

/** What an estimate takes from the vault and the workstation, whatever the recipe. */
interface Measures extends Pick<Workload, 'labels' | 'processor'> {
  train: number;
  dev: number;
  wordsPerNote: number;
}

async function takeMeasures(session: Session): Promise<Measures> {
  const processor = await processorSpeed();
  const { train, dev } = assessReadiness(countGold(session.vault)).notes;
  const measured = privateNotes(session.vault, { split: 'train', done: true })
    .take(NOTES_MEASURED)
    .map((note) => excerptOf(note, note.finished))
    .toArray();
  const measuredWords = measured.reduce((sum, { text }) => sum + splitWords(text).length, 0);
  const labels = new Set(measured.flatMap(({ entities }) => entities.map(({ label }) => label))).size;
  return { train, dev, labels, processor, wordsPerNote: measuredWords / Math.max(measured.length, 1) };
}

type PlannedRun = RunRequest & Pick<DeviceReport, 'device'>;
type StepSeconds = Record<TrainedKind | 'label', number>;

/** Rough seconds for each step of a run, with TensorFlow on the device that `findDevices` gave. */
export async function estimateRun(session: Session, request: PlannedRun): Promise<StepSeconds> {
  requireRole(session, 'train');
  return estimateFrom(await takeMeasures(session), session, request);
}

function estimateFrom(measures: Measures, session: Session, request: PlannedRun): StepSeconds {
  const { train, dev, wordsPerNote, labels, processor } = measures;
  const recipes = chooseRecipes(request);
  const corpora = listCorpora(session).filter(({ name }) => request.corpora.includes(name));
  const ofStudent = recipes.student.settings;
  const words = {
    teacher: wordsPerNote * (recipes.teacher.settings.finalFit ? train + dev : train),
    student: (1 + roundsOf(ofStudent, corpora).length) * silverWordsOf(ofStudent, corpora),
  };
  const work = (kind: TrainedKind): Workload => {
    const { settings } = recipes[kind];
    return {
      settings,
      encoder: chooseEncoder(session, kind, settings)?.shape,
      labels,
      words: words[kind],
      processor,
    };
  };
  const ofTeacher = recipes.teacher.settings;
  const primer = {
    ...work('teacher'),
    settings: { ...ofTeacher, epochs: PRIMER_EPOCHS },
    words: silverWordsOf({ ...ofTeacher, silverWords: primerAmount(ofTeacher).words }, corpora),
  };
  const priming = request.buildOn?.length ? trainingSeconds(primer, 'teacher', request.device) : 0;
  return {
    teacher: priming + trainingSeconds(work('teacher'), 'teacher', request.device),
    label: taggingSeconds({ ...work('teacher'), words: words.student }),
    student: trainingSeconds(work('student'), 'student', request.device),
  };
}

/** For the hospital's own clinicians: `best` on the most accurate encoder with which the run should end within `seconds`; otherwise `fast`. */
export async function recommendRun(
  session: Session,
  { seconds, ...request }: Pick<RunRequest, 'corpora'> & Pick<DeviceReport, 'device'> & { seconds: number },
): Promise<{ preset: PresetName; encoder?: string }> {
  requireRole(session, 'train');
  const measures = await takeMeasures(session);
  const encoders = listEncoders(session);
  // One that the hospital carried in was chosen for its notes.
  const own = encoders.find(({ bundled }) => !bundled);
  const installed = [
    ...encoders.filter(({ isDeepest }) => isDeepest),
    ...encoders.filter(({ isDefault }) => isDefault),
  ];
  const names = (own ? [own] : installed).map(({ name }) => name);
  for (const encoder of new Set(names)) {
    const { teacher, label, student } = estimateFrom(measures, session, {
      ...request,
      preset: 'best',
      studentPreset: 'fast',
      set: [`encoder=${encoder}`],
    });
    if (teacher + label + student <= seconds) return { preset: 'best', encoder };
  }
  return { preset: 'fast', encoder: names.at(-1) };
}
