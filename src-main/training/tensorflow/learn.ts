// From documents to an ONNX model. A teacher and a student differ only in what they may be given.
import type { Architecture } from '../../network/architecture.ts';
import { totalSize, type Weights } from '../../network/weights.ts';
import { LANGUAGE_MODEL, weightSpecs } from '../../network/network.ts';
import { Lexicon } from '../../network/lexicon.ts';
import { companionsOf } from '../../network/members.ts';
import { passageRules, PieceSplitter } from '../../network/pieces.ts';
import type { Settings } from '../../network/settings.ts';
import { scoreEntities } from '../../evaluation/scores.ts';
import { exportModel } from '../../onnx/export.ts';
import { Tagger, type Annotated } from '../../onnx/tagger.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import { reclaim } from '../../runtime/reclaim.ts';
import { learnCompanions } from './companions.ts';
import { devSample } from '../dev-sample.ts';
import { EncoderStates } from './encoder-states.ts';
import { addPieces, countWords, makeExamples, noneSimplified, type Example } from '../examples.ts';
import { fit } from './fit.ts';
import { initialWeights } from '../initialise.ts';
import type { Lesson } from '../lessons.ts';
import { entityBatch } from './objective.ts';
import { pretrain, type Pretrained } from './pretrain.ts';
import { companionsComeFirst } from '../schedule.ts';
import { chooseScheme, conform } from '../scheme.ts';
import { readSentences } from './sentence-vectors.ts';
import { binding } from './binding.ts';
import { swapEntities } from '../swaps.ts';
import { Trainer } from './trainer.ts';
import type { Host, Simplified, TrainedModel } from '../types.ts';

function pretrainedWeights({ vectors, languageModel }: Pretrained, settings: Settings): Weights {
  const learnt = [...(languageModel?.weights ?? [])];
  const frozen = [...vectors, ...learnt].map(([name, values]) => [LANGUAGE_MODEL + name, values] as const);
  const own = [...vectors, ...(settings.transfer ? learnt : [])];
  const copies = companionsOf(settings).flatMap((scope) =>
    own.map(([name, values]) => [scope + name, values] as const),
  );
  return new Map([...own, ...frozen, ...copies]);
}

async function scoreModel(model: Uint8Array, some: Annotated[], threads: number): Promise<number> {
  const tagger = await Tagger.open(model, { threads });
  const found = await tagger.tag(some.map(({ text }) => text));
  await tagger.close();
  return scoreEntities(some.map(({ entities = [] }, i) => ({ gold: entities, predicted: found[i]! }))).exact
    .micro.f1;
}

export async function learn(lesson: Lesson, host: Host): Promise<TrainedModel> {
  const { kind, seed, settings, labels, language, learntFrom, encoder } = lesson;
  const pretrained = await pretrain(lesson.unlabelled, learntFrom.privateNotes > 0, settings, host);
  const { vocabulary } = pretrained;
  const lexicon = new Lexicon(vocabulary, settings.gramRows);
  const splitter =
    encoder && (await PieceSplitter.open(encoder.tokenizer, passageRules(settings, encoder.shape.positions)));
  async function examplesOf(documents: Annotated[], counted?: Simplified): Promise<Example[]> {
    const made = makeExamples(documents, lexicon, labels, counted);
    if (splitter) await addPieces(made, documents, splitter);
    return made;
  }
  const simplified = noneSimplified();
  const train = await examplesOf(lesson.train, simplified);
  if (!train.length || !labels.length) throw new UnderstudyError('nothing-to-learn');
  const { forCompanions = [] } = lesson;
  const further = makeExamples(forCompanions, lexicon, labels, simplified);
  const words = countWords(train) + countWords(further);
  const refitted = settings.finalFit ? lesson.dev : [];
  const dev = await examplesOf(refitted);
  for (const example of dev) example.note += lesson.train.length;
  const primer = await examplesOf(lesson.primer ?? []);
  for (const example of primer) example.note += lesson.train.length + refitted.length;
  const examples = [...train, ...dev, ...primer];
  const architecture: Architecture = {
    encoder,
    settings,
    labels,
    vocabulary,
    ...chooseScheme(settings, labels, [...train, ...further]),
  };
  conform([...train, ...further], architecture, simplified);
  conform([...dev, ...primer], architecture, noneSimplified());

  const comeFirst = companionsComeFirst(settings);
  // Taken out of `further`, so that they are freed before the encoder needs the memory.
  const companions = comeFirst
    ? await learnCompanions(lesson, architecture, [...train, ...further.splice(0)], pretrained.vectors, host)
    : [];
  const learning = comeFirst ? { ...architecture, settings: { ...settings, companions: 0 } } : architecture;
  const specs = weightSpecs(learning);
  const given = new Map([...pretrainedWeights(pretrained, settings), ...(encoder?.weights ?? [])]);
  const start = initialWeights(specs, given, kind, seed);
  const trainer = new Trainer(specs, start, settings);
  const vectors = readSentences(trainer, settings, examples);
  const states = encoder && new EncoderStates(encoder.shape, settings, splitter?.maskId());
  for (const progress of states?.fill(trainer, examples) ?? [])
    await host.progress({ stage: 'encoder', ...progress });
  const toModel = (learnt: Weights): Uint8Array => {
    const model = exportModel(architecture, new Map([...start, ...companions, ...learnt]), language);
    reclaim(model.length);
    return model;
  };
  const scored = devSample(lesson.dev, encoder !== undefined);
  const { learnt, reports, kept } = await fit(
    lesson,
    {
      trainer,
      train,
      dev,
      primer,
      async swap(withDev, random) {
        const documents = [...lesson.train, ...(withDev ? refitted : [])];
        const swapped = await examplesOf(swapEntities(documents, settings.swapped, random));
        conform(swapped, architecture, noneSimplified());
        return swapped;
      },
      batch: (examples, random) => entityBatch(learning, examples, vectors, random, states),
      score: async () =>
        scored.length > 0 ? scoreModel(toModel(trainer.learnt()), scored, host.threads) : 0,
    },
    host,
  );
  trainer.dispose();
  return {
    onnx: toModel(learnt),
    summary: {
      device: binding.isUsingGpuDevice() ? 'gpu' : 'cpu',
      words,
      entities: [...lesson.train, ...forCompanions].reduce(
        (sum, { entities = [] }) => sum + entities.length,
        0,
      ),
      parameters: totalSize(weightSpecs(architecture)),
      simplified,
      epochs: reports,
      bestEpoch: kept,
      perplexity: pretrained.languageModel?.perplexity,
      learntFrom,
      peakMemoryBytes: process.resourceUsage().maxRSS * 1024,
    },
  };
}
