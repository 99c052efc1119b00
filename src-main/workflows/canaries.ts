import { runTrial, type Trial, type TrialControls } from '../release/canary-trial.ts';
import { UnderstudyError } from '../runtime/errors.ts';
import type { PrivateNote, PublicDocument } from '../text/privacy.ts';
import type { Recipe } from '../training/types.ts';
import { publicDocuments } from '../vault/corpora.ts';
import { storeCanaryResults } from '../vault/leakage.ts';
import { type Model, modelNotes, type NoteUse } from '../vault/models.ts';
import { readNote } from '../vault/notes.ts';
import { type Candidate, heldCorpora, underModelLabels } from './candidate.ts';
import { isPublic, startingEncoder } from './choose-encoder.ts';
import { writeWhenFree } from './patience.ts';
import type { Session } from './session.ts';
import { roundsOf, variationsOf } from './vary-silver.ts';

/** Runs the trial and keeps its figures, which are all that comes back from it. */
export async function testCanaries(
  session: Session,
  candidate: Candidate,
  controls: TrialControls,
): Promise<void> {
  const { vault } = session;
  const results = await runTrial(planTrial(session, candidate), controls);
  await writeWhenFree(vault, () => storeCanaryResults(vault, candidate.student.digest, results), controls);
}

/** The notes, corpora and settings that made a student, to be trained from again. */
export function planTrial(session: Session, candidate: Candidate): Trial {
  const { vault, language } = session;
  const { student, bytes, teacher, teacherBytes, corpora } = candidate;
  const [ofTeacher, ofStudent] = [teacher, student].map((model) => model && startingEncoder(session, model));
  const lacksEncoder =
    (teacher?.summary?.learntFrom.encoder && !ofTeacher) ||
    (student.summary?.learntFrom.encoder && !isPublic(ofStudent));
  if (!teacher || !teacherBytes || corpora.length < student.corpora.length || lacksEncoder) {
    const message = `The deep audit needs the teacher, the corpora and any encoders of student ${student.id}, and one has been deleted; train again.`;
    throw new UnderstudyError('trial-impossible', message, { id: student.id });
  }
  const rename = underModelLabels(vault, teacher);
  const used = modelNotes(vault, teacher.id);
  const notes = (wanted: NoteUse): PrivateNote[] =>
    used
      .filter(({ use }) => use === wanted)
      .map(({ number }) => {
        const { id, text, gold } = readNote(vault, number);
        const entities = rename(gold).filter(({ label }) => teacher.labels.includes(label));
        return { origin: 'private', id, text, ...(wanted !== 'unannotated' && { entities }) };
      });
  const texts = (held: Candidate['corpora']): PublicDocument[] =>
    held.flatMap(({ corpus }) => [...publicDocuments(vault, corpus)]);
  const recipe = ({ labels, preset, settings, seed }: Model): Recipe => ({
    language,
    labels,
    preset,
    settings: settings as Recipe['settings'],
    seed,
  });
  return {
    teacher: {
      ...recipe(teacher),
      train: notes('train'),
      dev: notes('dev'),
      unannotated: notes('unannotated'),
      publicText: texts(heldCorpora(vault, teacher)),
      encoder: ofTeacher,
    },
    student: { ...recipe(student), encoder: isPublic(ofStudent) ? ofStudent : undefined },
    corpus: corpora.flatMap((held) => {
      const documents = texts([held]);
      const rounds = roundsOf(
        student.settings,
        corpora.map(({ corpus }) => corpus),
      );
      return [...documents, ...variationsOf(documents, rounds)];
    }),
    real: { teacher: teacherBytes, student: bytes },
    seed: student.digest,
  };
}
