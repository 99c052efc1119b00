// Plans a protected teacher. Whatever is chosen here must not depend on the notes, or the guarantee would not cover it.
import { hash } from 'node:crypto';
import { message } from '../../messages/catalogue.ts';
import { patientWarning } from '../../evaluation/readiness.ts';
import { starterWeightsFor } from '../../formats/starter/weights.ts';
import { distinctSettings } from '../../network/presets.ts';
import { muOf } from '../../protection/accountant.ts';
import { withinLimit } from '../../protection/budget.ts';
import { MOST_EPSILON } from '../../protection/guarantee.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import { readPolicy } from '../../runtime/policy.ts';
import { Random } from '../../runtime/random.ts';
import { trainProtectedTeacher } from '../../training/train.ts';
import { recordPatients } from '../../vault/models/budget.ts';
import { publicDocuments } from '../../vault/public/corpora.ts';
import { annotatedRefs, groupByPatient, patientKey, type NoteRef } from '../../vault/notes/note-refs.ts';
import { toCorpusUse } from '../sources/choose-corpora.ts';
import { chooseEncoder, isPublic, loadEncoder } from '../sources/choose-encoder.ts';
import type { Session } from '../session.ts';
import { isProtected, protectionObstacle, Spending } from '../models/spending.ts';
import { trainOnParents, type TeacherStart } from './build-on.ts';
import { keyOfParents } from './parents.ts';
import type { TeacherNotes } from './teacher-notes.ts';
import { planKey, type TrainingPlan } from './training-job.ts';
import { publicGold } from './public-gold.ts';

const DEV_NOTES_SCORED = 500;

/** A model that is `unkept` spends nothing. */
export function planProtected(
  session: Session,
  start: TeacherStart,
  notes: TeacherNotes,
  unkept: boolean,
): TrainingPlan {
  const { vault, language } = session;
  const { recipe, corpora, parents } = start;
  const { labels } = notes;
  const { settings } = recipe;
  const limit = readPolicy().lifetimeEpsilon;
  const mostEpsilon = settings.epsilon || Math.min(MOST_EPSILON, limit);
  const chosen = chooseEncoder(session, 'teacher', settings)!;
  const starter = starterWeightsFor(language, {
    encoder: chosen.digest,
    encoderLayers: settings.encoderLayers,
  });
  const offered = groupByPatient(settings.finalFit ? [...notes.train, ...notes.dev] : notes.train);
  const patients = unkept ? offered : withBudget(session, offered, mostEpsilon, limit);
  const dev = settings.finalFit ? [] : new Random('dev notes').sample(notes.dev, DEV_NOTES_SCORED);
  const uses = corpora.map(toCorpusUse);
  const open = settings.corrections ? publicGold(session, corpora, labels) : [];
  return {
    kind: 'teacher',
    recipe,
    labels,
    // Neither an upgrade nor an export may make a teacher look out of date, so the patients are not only those with budget left.
    key: planKey({ ...recipe, settings: distinctSettings(settings), language, labels }, null, [
      uses,
      chosen.digest,
      starter?.digest,
      mostEpsilon,
      ...offered,
      ...keyOfParents(parents),
      ...open,
    ]),
    amount: patients.flat().length,
    corpora: uses,
    notes: { train: patients.flat().map(({ number }) => number), dev: [], unannotated: [] },
    record: (teacher) => recordPatients(vault, teacher, patients),
    stillServes: (teacher) => isProtected(teacher) && !protectionObstacle(vault, teacher),
    train(controls) {
      const leftOut = offered.length - patients.length;
      if (patients.length === 0) {
        throw new UnderstudyError('budget-spent', { epsilon: mostEpsilon, limit });
      }
      if (leftOut > 0) controls.onNotice?.(message('patients-spent', { patients: leftOut }));
      const warning = patientWarning(patients.length);
      if (warning && !unkept) controls.onNotice?.(warning);
      const encoder = loadEncoder(session, chosen);
      if (!isPublic(encoder)) throw new Error('A private encoder was chosen for a protected teacher.');
      const task = {
        ...recipe,
        language,
        labels,
        patients: patients.length + open.length,
        notesOf: (patient: number) =>
          patients[patient]?.values().map(notes.read) ?? [open[patient - patients.length]!].values(),
        digest: hash('sha256', JSON.stringify([patients, notes.variant, ...open])),
        mostEpsilon,
        dev: dev.map(notes.read),
        publicText: corpora.flatMap((corpus) => [...publicDocuments(vault, corpus)]),
        encoder,
        starter,
      };
      return trainOnParents(session, start, controls, (primed) =>
        trainProtectedTeacher({ ...task, ...primed }, controls),
      );
    },
  };
}

function withBudget({ vault }: Session, patients: NoteRef[][], epsilon: number, limit: number): NoteRef[][] {
  const spending = new Spending(vault);
  const whole = Map.groupBy(annotatedRefs(vault), patientKey);
  const next = { mu: muOf(epsilon), times: 1 };
  const fits = withinLimit(limit);
  return patients.filter((notes) =>
    fits([...spending.chargesOf(whole.get(patientKey(notes[0]!)) ?? notes), next]),
  );
}
