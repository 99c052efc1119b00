// The protected teacher and its student in this process, so that many runs can share the encoder's features. The
// training code is the product's. Silver comes from the same features, through the decoder that ships.
import { bundledEncoder, readBundledEncoder } from '../src-main/formats/encoder/bundled.ts';
import { parseEncoder } from '../src-main/formats/encoder/folder.ts';
import { starterText } from '../src-main/formats/starter/text.ts';
import { starterWeightsFor } from '../src-main/formats/starter/weights.ts';
import { featureWidth } from '../src-main/network/head.ts';
import { findSpans } from '../src-main/onnx/head-spans.ts';
import { WordReader } from '../src-main/onnx/word-reader.ts';
import { decodeModel, layerWeights } from '../src-main/release/graph.ts';
import { drawWords } from '../src-main/text/draw-words.ts';
import { splitWindows } from '../src-main/text/sentences.ts';
import { Variations } from '../src-main/text/variations.ts';
import { splitWords } from '../src-main/text/words.ts';
import { trainingEnvironment } from '../src-main/training/device.ts';
import { nextPatients, protectedLesson, studentLesson } from '../src-main/training/lessons.ts';
import { SCRATCH } from '../src-main/training/types.ts';
import { chooseRecipe } from '../src-main/workflows/training/recipe.ts';
import { roundsOf } from '../src-main/workflows/training/student-silver.ts';

export const THREADS = Number(process.env.BENCH_THREADS ?? 2);
Object.assign(process.env, trainingEnvironment('cpu', THREADS));
const { frozenPart } = await import('../src-main/training/head/frozen.ts');
const { learnProtected } = await import('../src-main/training/head/teacher.ts');
const { learn } = await import('../src-main/training/tensorflow/learn.ts');

/** By text. A process uses one set of settings, and no text in two languages. */
const features = new Map();
const { open } = WordReader;
WordReader.open = async (kind, ...rest) => {
  const reader = await open.call(WordReader, kind, ...rest);
  const read = reader.read.bind(reader);
  if (kind === 'features') {
    reader.read = async function* (texts) {
      for (const text of texts) {
        if (!features.has(text)) features.set(text, await Array.fromAsync(read([text])));
        yield* features.get(text);
      }
    };
  }
  return reader;
};

const pretrained = new Map();
const ignore = async () => {};
export const host = {
  threads: THREADS,
  progress: ignore,
  epoch: ignore,
  save: ignore,
  forget: ignore,
  recall: async (key) => pretrained.get(key),
  remember: async (key, bytes) => key.startsWith(SCRATCH) || pretrained.set(key, bytes),
};

async function label(teacher, { architecture, weights }, documents) {
  const head = layerWeights(decodeModel(teacher)).get('head').values;
  await using reader = await WordReader.open('features', architecture, weights, THREADS);
  const silver = documents.map((document) => ({ ...document, entities: [] }));
  for (let from = 0; from < silver.length; from += 50) {
    const some = silver.slice(from, from + 50);
    const windows = some.flatMap((document) => {
      const words = splitWords(document.text);
      return splitWindows(words).map(({ from, to, ownFrom, ownTo }) =>
        words
          .slice(from, to)
          .map((word, at) => ({ ...word, document, own: from + at >= ownFrom && from + at < ownTo })),
      );
    });
    const words = windows.flat();
    const rows = new Int8Array(words.length * featureWidth(architecture));
    let filled = 0;
    for await (const batch of reader.read(some.map(({ text }) => text)))
      rows.set(batch, (filled += batch.length) - batch.length);
    const lengths = Int32Array.from(windows, ({ length }) => length);
    for (const { first, last, label } of await findSpans(architecture, head, rows, lengths)) {
      const { document, own, start } = words[first];
      if (own) document.entities.push({ label: architecture.labels[label], start, end: words[last].end });
    }
  }
  return silver;
}

/** `patients` holds each one's notes, and `changes` are to the teacher's task. Gives the two ONNX models. */
export async function protectedJob(
  { language, labels, publicText },
  patients,
  { seed, set, changes, teacherOnly },
) {
  const bundled = bundledEncoder('default', language);
  const encoder = { ...bundled, ...parseEncoder(readBundledEncoder(bundled)) };
  const [ofTeacher, ofStudent] = ['teacher', 'student'].map((kind) => ({
    language,
    labels,
    publicText,
    ...chooseRecipe(kind, { seed, set: ['epsilon=8', ...set] }),
  }));
  const task = {
    ...ofTeacher,
    encoder,
    starter: starterWeightsFor(language, {
      encoder: encoder.digest,
      encoderLayers: ofTeacher.settings.encoderLayers,
    }),
    patients: patients.length,
    notesOf: (patient) => patients[patient],
    mostEpsilon: ofTeacher.settings.epsilon,
    dev: [],
    ...changes,
  };
  const lesson = protectedLesson(task);
  const teacher = (
    await learnProtected(lesson, { ...host, patients: async (from) => nextPatients(task, from) })
  ).onnx;
  if (teacherOnly) return { teacher };

  const borrowed = task.starter && starterText(language);
  const drawn = new Set(drawWords(publicText, ofStudent.settings.silverWords));
  const real = publicText.filter((document) => drawn.has(document));
  const varied = roundsOf(ofStudent.settings, [{ words: Infinity }]).flatMap((round) => {
    const variations = new Variations(
      publicText.map(({ text }) => text),
      { borrowed: borrowed?.sentences },
    );
    return real.map((document) => ({ ...document, text: variations.of(document.text, round), varied: true }));
  });
  const silver = await label(teacher, await frozenPart(lesson, lesson.publicText, encoder, host), [
    ...real,
    ...varied,
  ]);
  return {
    teacher,
    student: (await learn(studentLesson({ ...ofStudent, silver, starterText: borrowed?.documents }), host))
      .onnx,
  };
}
