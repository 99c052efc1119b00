// What each role learns from. Privacy rule 2 holds here: a student's lesson is made from public documents alone.
import { creditOf, type Encoder } from '../network/encoder.ts';
import type { Role } from '../network/settings.ts';
import type { Annotated } from '../onnx/tagger.ts';
import { UnderstudyError } from '../runtime/errors.ts';
import { Random } from '../runtime/random.ts';
import type { PublicDocument, SilverDocument } from '../text/privacy.ts';
import type { Recipe, StudentTask, TeacherTask, TrainingSummary } from './types.ts';

const [HELD_OUT_ONE_IN, MOST_HELD_OUT_CHARACTERS] = [20, 100_000];

export interface Lesson extends Recipe {
  role: Role;
  train: Annotated[];
  dev: Annotated[];
  /** For pre-training, the most important first. */
  unlabelled: string[];
  encoder?: Encoder;
  learntFrom: TrainingSummary['learntFrom'];
}

const recipeOf = ({ language, labels, preset, settings, seed }: Recipe): Recipe => ({
  language,
  labels,
  preset,
  settings,
  seed,
});
const annotated = ({ text, entities }: Annotated): Annotated => ({ text, entities });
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
    ...recipeOf(task),
    role: 'teacher',
    train: train.map(annotated),
    dev: dev.map(annotated),
    unlabelled: [...train, ...dev, ...publicText, ...unannotated].map(({ text }) => text),
    encoder,
    learntFrom: { privateNotes, corpora: corporaOf(publicText), ...startOf(encoder) },
  };
}

export function studentLesson(task: StudentTask): Lesson {
  const { silver, encoder } = task;
  if (silver.some(({ origin }) => origin !== 'public')) {
    throw new UnderstudyError('private-text', 'A student can learn from public documents only.');
  }
  if (encoder && encoder.origin !== 'public')
    throw new UnderstudyError('private-text', 'A student can start from public weights only.');
  const labelled = ({ text, entities, doubts = [] }: SilverDocument): Annotated => ({
    text,
    entities: task.settings.softLabels ? [...entities, ...doubts] : entities,
  });
  // Variations only train: the vocabulary, the word vectors and the held-out score come from real text.
  const real = silver.filter(({ varied }) => !varied);
  const train = new Random('held out').shuffled(real);
  const dev: Annotated[] = [];
  const most = Math.min(Math.ceil(train.length / HELD_OUT_ONE_IN), train.length - 1);
  for (let characters = 0; dev.length < most && characters < MOST_HELD_OUT_CHARACTERS;) {
    dev.push(annotated(train.pop()!));
    characters += dev.at(-1)!.text.length;
  }
  return {
    ...recipeOf(task),
    role: 'student',
    train: [...train, ...silver.filter(({ varied }) => varied)].map(labelled),
    dev,
    unlabelled: real.map(({ text }) => text),
    encoder,
    learntFrom: { privateNotes: 0, corpora: corporaOf(silver), ...startOf(encoder) },
  };
}
