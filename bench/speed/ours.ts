// Understudy's side of a pair: `node ours.ts WORK FILE [ARGUMENT]`. It writes to FILE what the peer needs to do the same.
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { bundledEncoder, encoderFolder, readBundledEncoder } from '../../src-main/formats/encoder/bundled.ts';
import { parseEncoder } from '../../src-main/formats/encoder/folder.ts';
import { weightSpecs } from '../../src-main/network/network.ts';
import { sizeOf } from '../../src-main/network/weights.ts';
import { Lexicon, packWords } from '../../src-main/network/lexicon.ts';
import { packPieces, passageRules, PieceSplitter } from '../../src-main/network/pieces.ts';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { Tagger } from '../../src-main/onnx/tagger.ts';
import { WordReader } from '../../src-main/onnx/word-reader.ts';
import { Random } from '../../src-main/runtime/random.ts';
import { splitWords } from '../../src-main/text/words.ts';
import { countWords, makeExamples, noneSimplified } from '../../src-main/training/examples.ts';
import { initialWeights } from '../../src-main/training/initialise.ts';
import { batchSize } from '../../src-main/training/schedule.ts';
import { chooseScheme, conform } from '../../src-main/training/scheme.ts';
import { boundaryTargets, spanTargets, tagTargets } from '../../src-main/training/tensorflow/targets.ts';
import { indexCorpus } from '../../src-main/training/vocabulary.ts';
import { loadCorpus } from '../corpora.ts';

const [work, file, argument] = process.argv.slice(2);
const { task } = await loadCorpus('maccrobat');
const publicTexts = task.publicText.map(({ text }) => text);
const training = (name) => import(`../../src-main/training/tensorflow/${name}.ts`);
const share = (value) =>
  writeFileSync(
    file,
    JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? [...part] : part)),
  );

async function steps() {
  const [{ groupExamples, lengthsOf }, { entityBatch }, { Trainer }] = await Promise.all(
    ['batches', 'objective', 'trainer'].map(training),
  );
  const settings = resolveSettings(argument, 'teacher');
  const random = new Random('speed');
  const { vocabulary } = indexCorpus(publicTexts);
  const examples = makeExamples(task.train, new Lexicon(vocabulary, settings.gramRows), task.labels);
  const architecture = {
    settings,
    labels: task.labels,
    vocabulary,
    ...chooseScheme(settings, task.labels, examples),
  };
  conform(examples, architecture, noneSimplified());
  const groups = groupExamples(random.shuffled(examples), ...batchSize(settings, Infinity)).slice(
    0,
    settings.attention ? 8 : 60,
  );
  // Sentence vectors are computed once, before the first step, so any values will do.
  const byNote = Map.groupBy(examples, ({ note }) => note);
  const vectors = new Map(
    [...byNote].map(([note, own]) => [note, own.map(() => random.uniform(2 * settings.lstmWidth, 1))]),
  );

  const batches = groups.map((group) => {
    const boundaries = boundaryTargets(group);
    const targets =
      settings.decoder === 'tags'
        ? { tags: tagTargets(group) }
        : { boundaries, ...spanTargets(architecture, group, boundaries, random) };
    const notes = [...new Set(group.map(({ note }) => note))];
    return {
      ...packWords(group.map(({ words }) => words)),
      ...targets,
      lengths: lengthsOf(group),
      noteOfWord: group.flatMap(({ words, note }) => words.map(() => note)),
      noteOfSentence: notes.flatMap((note) => byNote.get(note).map(() => note)),
    };
  });
  share({
    settings,
    words: vocabulary.length + 1,
    labels: task.labels.length,
    classes: architecture.classes.length,
    longestSpan: architecture.longestSpan,
    batches,
  });

  const specs = weightSpecs(architecture);
  const trainer = new Trainer(specs, initialWeights(specs, new Map(), 'speed'), settings);
  const words = countWords(groups.flat());
  const weights = specs
    .filter(({ learns }) => learns === 'whole')
    .reduce((sum, spec) => sum + sizeOf(spec), 0);
  return () => {
    for (const group of groups)
      trainer.step(entityBatch(architecture, group, vectors, random), 0.001, random);
    trainer.takeLoss();
    return { words, operations: 6 * weights * words };
  };
}

/** Without n-grams, as gensim's Word2Vec has none. */
async function skipGram() {
  const { trainVectors } = await training('skip-gram');
  const corpus = indexCorpus(publicTexts);
  const settings = { wordWidth: 96, gramRows: 0, vectorEpochs: 2 };
  share({ settings, ids: corpus.ids, lengths: corpus.sentenceLengths });
  return async () => {
    await trainVectors(corpus, settings, async () => {});
    return { words: settings.vectorEpochs * corpus.ids.length };
  };
}

async function tagging() {
  const texts = publicTexts.slice(0, 500);
  const words = texts.reduce((sum, text) => sum + splitWords(text).length, 0);
  share({ texts, train: task.train.slice(0, 20), labels: task.labels });
  const tagger = await Tagger.open(readFileSync(argument));
  return async () => (await tagger.tag(texts), { words });
}

/** From text to a head's features. The peer is given the passages ready made, and stops at the encoder's last layer. */
async function encoder() {
  const bundled = bundledEncoder('default', 'en');
  const encoder = parseEncoder(readBundledEncoder(bundled));
  const settings = resolveSettings('protected', 'teacher');
  const architecture = { settings, labels: task.labels, vocabulary: [], encoder };
  const weights = initialWeights(weightSpecs(architecture), encoder.weights, 'speed');
  const texts = task.train.slice(0, 20).map(({ text }) => text);
  const splitter = await PieceSplitter.open(
    encoder.tokenizer,
    passageRules(settings, encoder.shape.positions),
  );
  const pieces = (await Array.fromAsync(texts, (text) => splitter.split(splitWords(text)))).flat();
  share({
    folder: encoderFolder(bundled),
    layers: settings.encoderLayers,
    passages: packPieces(pieces).passages,
  });
  const reader = await WordReader.open(
    'features',
    architecture,
    weights,
    Number(process.env.OMP_NUM_THREADS),
  );
  return async () => {
    for (const text of texts) await Array.fromAsync(reader.read([text]));
    return { words: pieces.length };
  };
}

const turn = await { steps, 'skip-gram': skipGram, tagging, encoder }[work]();
await turn();
console.log('{}');
createInterface(process.stdin).on('line', async () => {
  const started = performance.now();
  const amount = await turn();
  console.log(
    JSON.stringify({
      ...amount,
      seconds: (performance.now() - started) / 1000,
      peakBytes: 1024 * process.resourceUsage().maxRSS,
    }),
  );
});
