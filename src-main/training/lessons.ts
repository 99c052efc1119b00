// What each kind of model learns from. Privacy rule 2 holds here: a student's lesson is made from public documents alone.
import { createHash } from 'node:crypto';
import { creditOf, type Encoder } from '../network/encoder.ts';
import { PROTECTED } from '../network/presets.ts';
import type { TrainedKind } from '../network/settings.ts';
import type { Annotated } from '../onnx/tagger.ts';
import { UnderstudyError } from '../runtime/errors.ts';
import { Random } from '../runtime/random.ts';
import { drawWords } from '../text/draw-words.ts';
import { firstCharacters, inRuns } from '../text/first-characters.ts';
import { Offsets } from '../text/offsets.ts';
import type { PublicDocument } from '../text/privacy.ts';
import { devSample } from './dev-sample.ts';
import { companionsComeFirst } from './schedule.ts';
import type { Primed, ProtectedTask, StudentTask, Task, TeacherTask, TrainingSummary } from './types.ts';

const HELD_OUT_ONE_IN = 20;
const MOST_HELD_OUT_CHARACTERS = 100_000;

/** A patient's whole gradient is cut to one length, so more text of theirs would add time and little else. */
const MOST_PATIENT_CHARACTERS = 100_000;
const CHARACTERS_AT_ONCE = 200_000;
/** Corrected text is read again, up to this often, until it is this share of the other silver. */
const CORRECTED = { mostTimes: 15, share: 0.5 };
/** Raise it when a checkpoint's contents change: an older one is then ignored, and its job starts again. */
const CHECKPOINT_VERSION = 1;

/** A task as the training process gets it: checked, and with no ids. */
export interface Lesson extends Task {
  kind: TrainedKind;
  primer?: Annotated[];
  train: Annotated[];
  /** The silver beyond `encoderWords`. */
  forCompanions?: Annotated[];
  dev: Annotated[];
  /** For pre-training, the most important first. */
  unlabelled: string[];
  encoder?: Encoder;
  learntFrom: TrainingSummary['learntFrom'];
}

export interface ProtectedLesson
  extends Task, Pick<ProtectedTask, 'patients' | 'digest' | 'mostEpsilon' | 'encoder' | 'starter'> {
  primer?: Annotated[];
  dev: Annotated[];
  publicText: string[];
  learntFrom: TrainingSummary['learntFrom'];
}

/** Of the very text that is learnt, so that no model can resume from another's checkpoint, whoever hands it over. */
export function fingerprintOf({ encoder, ...lesson }: Lesson | ProtectedLesson): string {
  const hash = createHash('sha256').update(JSON.stringify([CHECKPOINT_VERSION, encoder?.digest]));
  for (const [field, value] of Object.entries(lesson)) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    hash.update(`${field} ${items.length}\n`);
    for (const item of items) hash.update(`${JSON.stringify(item)}\n`);
  }
  return hash.digest('hex');
}

const withoutText = ({ language, labels, preset, settings, seed }: Task): Task => ({
  language,
  labels,
  preset,
  settings,
  seed,
});
const annotated = ({ text, entities }: Annotated): Annotated => ({ text, entities });
const primerOf = ({ primer }: Primed): Pick<Lesson, 'primer'> =>
  primer ? { primer: primer.map(annotated) } : {};
const corporaOf = (documents: PublicDocument[]): string[] => [
  ...new Set(documents.map(({ corpus }) => corpus)),
];

const startOf = (encoder?: Encoder): Pick<Lesson['learntFrom'], 'startedFrom' | 'encoder'> =>
  encoder
    ? { startedFrom: `${encoder.origin} weights`, encoder: creditOf(encoder) }
    : { startedFrom: 'seed' };

export function teacherLesson(task: TeacherTask): Lesson {
  const { train, dev, unannotated, publicText, encoder } = task;
  const privateNotes = train.length + dev.length + unannotated.length;
  return {
    ...withoutText(task),
    kind: 'teacher',
    ...primerOf(task),
    train: train.map(annotated),
    dev: dev.map(annotated),
    unlabelled: [...train, ...dev, ...publicText, ...unannotated].map(({ text }) => text),
    encoder,
    learntFrom: { privateNotes, corpora: corporaOf(publicText), ...startOf(encoder) },
  };
}

export function protectedLesson(task: ProtectedTask): ProtectedLesson {
  const { patients, digest, mostEpsilon, dev, publicText, encoder, starter } = task;
  const unprotected = [encoder, ...publicText, ...(task.primer ?? [])];
  if (unprotected.some(({ origin }) => origin !== 'public'))
    throw new UnderstudyError('private-text/teacher');
  return {
    ...withoutText(task),
    ...primerOf(task),
    patients,
    digest,
    mostEpsilon,
    encoder,
    starter,
    dev: devSample(dev, true).map((note) => cutShort(note, MOST_PATIENT_CHARACTERS)),
    publicText: publicText.map(({ text }) => text),
    learntFrom: {
      privateNotes: patients,
      corpora: corporaOf(publicText),
      ...startOf(encoder),
      starter: starter?.digest,
    },
  };
}

function cutShort({ text, entities = [] }: Annotated, most: number): Annotated {
  return { text: new Offsets(text).slice(0, most), entities: entities.filter(({ end }) => end <= most) };
}

/** What is read of each patient depends on that patient's own notes alone. */
export function nextPatients(task: ProtectedTask, from: number): Annotated[][] {
  function* patients(): Generator<Annotated[]> {
    for (let patient = from; patient < task.patients; patient++) {
      const notes: Annotated[] = [];
      let room = MOST_PATIENT_CHARACTERS;
      for (const note of task.notesOf(patient)) {
        notes.push(cutShort(note, room));
        if ((room -= note.text.length) <= 0) break;
      }
      yield notes;
    }
  }
  const [run] = inRuns(patients(), CHARACTERS_AT_ONCE, charactersOf);
  return run!;
}

const charactersOf = (documents: { text: string }[]): number =>
  documents.reduce((sum, { text }) => sum + text.length, 0);

export function studentLesson(task: StudentTask): Lesson {
  const { silver, encoder, publicText, settings } = task;
  if ([...silver, ...(publicText ?? [])].some(({ origin }) => origin !== 'public')) {
    throw new UnderstudyError('private-text');
  }
  if (encoder && encoder.origin !== 'public') throw new UnderstudyError('private-text/weights');
  // Variations only train: the vocabulary, the word vectors and the held-out score come from real text.
  const real = silver.filter(({ varied }) => !varied);
  const corrected = real.filter((document) => document.corrected);
  const plain = new Random('held out').shuffled(real.filter((document) => !document.corrected));
  const most = Math.min(Math.ceil(plain.length / HELD_OUT_ONE_IN), plain.length - 1);
  const dev = firstCharacters(
    plain.toReversed().slice(0, most),
    MOST_HELD_OUT_CHARACTERS,
    ({ text }) => text,
  );
  const train = plain.slice(0, plain.length - dev.length);

  // A variation has the teacher's labels, which would undo a correction, and most of its original's words.
  const keyOf = ({ corpus, id }: PublicDocument): string => JSON.stringify([corpus, id]);
  const trained = new Set(train.map(keyOf));
  const variations = silver.filter((document) => document.varied && trained.has(keyOf(document)));
  const wanted = Math.round((CORRECTED.share * charactersOf(train)) / charactersOf(corrected)) || 1;
  const times = task.preset === PROTECTED ? Math.min(wanted, CORRECTED.mostTimes) : 1;
  const repeated = Array.from({ length: times }, () => corrected).flat();
  const uncorrected = [...train, ...variations];
  const isLimited = encoder !== undefined && settings.encoderWords > 0;
  const drawn = new Set(isLimited ? drawWords(uncorrected, settings.encoderWords, 'encoder') : uncorrected);
  const isDrawn = (document: (typeof silver)[number]): boolean => drawn.has(document);
  return {
    ...withoutText(task),
    kind: 'student',
    train: [...train.filter(isDrawn), ...repeated, ...variations.filter(isDrawn)].map(annotated),
    ...(companionsComeFirst(settings) && {
      forCompanions: uncorrected.filter((each) => !isDrawn(each)).map(annotated),
    }),
    dev: dev.map(annotated),
    unlabelled: [...(publicText ?? real).map(({ text }) => text), ...(task.starterText ?? [])],
    encoder,
    learntFrom: { privateNotes: 0, corpora: corporaOf(publicText ?? silver), ...startOf(encoder) },
  };
}
