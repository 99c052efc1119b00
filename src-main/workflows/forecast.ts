// What an officer should know before pressing the button.
import { assessReadiness, type Readiness } from '../evaluation/readiness.ts';
import { splitWords } from '../text/words.ts';
import { estimateSeconds } from '../training/estimate.ts';
import { probeDevice } from '../training/jobs.ts';
import type { DeviceChoice, DeviceReport } from '../training/types.ts';
import { countGold } from '../vault/gold-counts.ts';
import { privateNotes } from '../vault/notes.ts';
import { listCorpora } from './corpora.ts';
import { chooseRecipe, type TrainedKind } from './recipe.ts';
import { splitRequest, type RunRequest } from './run.ts';
import { requireRole, type Session } from './session.ts';

/** The first notes stand for the rest, so that an estimate is quick in any vault. */
const NOTES_MEASURED = 300;

export function checkReadiness(session: Session): Readiness {
  requireRole(session, 'admin', 'officer');
  return assessReadiness(countGold(session.vault));
}

/** Starts TensorFlow, so it takes a few seconds. */
export function findDevice(
  session: Session,
  { device = 'auto' }: { device?: DeviceChoice } = {},
): Promise<DeviceReport> {
  requireRole(session, 'admin', 'officer');
  return probeDevice(device);
}

/** Rough seconds of training for each model of a run, on the device that `findDevice` gave. */
export function estimateRun(
  session: Session,
  request: RunRequest & Pick<DeviceReport, 'device'>,
): Record<TrainedKind, number> {
  const notes = checkReadiness(session).notes.train;
  const measured = privateNotes(session.vault, { split: 'train', done: true }).take(NOTES_MEASURED).toArray();
  const measuredWords = measured.reduce((sum, { text }) => sum + splitWords(text).length, 0);
  const corpora = listCorpora(session).filter(({ name }) => request.corpora.includes(name));
  const words = {
    teacher: (measuredWords * notes) / Math.max(measured.length, 1),
    student: corpora.reduce((sum, corpus) => sum + corpus.words, 0),
  };
  const seconds = (kind: TrainedKind): number =>
    estimateSeconds(
      chooseRecipe(kind, splitRequest(request)[kind]).settings,
      kind,
      words[kind],
      request.device,
    );
  return { teacher: seconds('teacher'), student: seconds('student') };
}
