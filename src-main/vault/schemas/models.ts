import { z } from 'zod';
import type { Scores } from '../../evaluation/scores.ts';
import type { EncoderShape } from '../../network/encoder.ts';
import type { Settings } from '../../network/settings.ts';
import type { TrainingSummary } from '../../training/types.ts';
import { figure, jsonColumn } from './column.ts';
import { energy, epoch, scores } from './figures.ts';

/** With no ranges, which may narrow without making an older model unreadable. */
const settings = z.object({
  encoder: z.string(),
  encoderLayers: z.int(),
  tunedLayers: z.int(),
  mixedLayers: z.int(),
  passagePieces: z.int(),
  contextPieces: z.int(),
  int8: z.boolean(),
  wordWidth: z.int(),
  gramRows: z.int(),
  vectorEpochs: z.int(),
  characterWidth: z.int(),
  characterCnn: z.enum(['single', 'mixed']),
  lstmWidth: z.int(),
  layers: z.int(),
  secondWidth: z.int(),
  gated: z.boolean(),
  attention: z.boolean(),
  transfer: z.boolean(),
  languageModelEpochs: z.int(),
  companions: z.int(),
  decoder: z.enum(['spans', 'tags', 'matcher', 'chains']),
  crf: z.boolean(),
  spanWidth: z.int(),
  longestSpan: z.int(),
  threshold: z.number(),
  abbreviations: z.boolean(),
  optimiser: z.enum(['adam', 'sgd']),
  rate: z.number(),
  encoderRate: z.number(),
  layerDecay: z.number(),
  schedule: z.enum(['linear', 'plateau']),
  weightDecay: z.number(),
  clip: z.number(),
  dropout: z.number(),
  inputDropout: z.number(),
  wordDropout: z.number(),
  masked: z.number(),
  swapped: z.number(),
  smoothing: z.number(),
  batchWords: z.int(),
  batchSentences: z.int(),
  epochs: z.int(),
  steps: z.int(),
  patience: z.int(),
  finalFit: z.boolean(),
  epsilon: z.number(),
  silverWords: z.int(),
  variedWords: z.int(),
  encoderWords: z.int(),
  corrections: z.boolean(),
});

/** A model lacks the settings that are newer than it, and a received student has none. */
export const SETTINGS = jsonColumn<Partial<Settings>>('settings')(settings.partial());

export const LABELS = jsonColumn<string[]>('labels')(z.array(z.string()));

const credit = z.object({ name: z.string(), source: z.string(), licence: z.string(), digest: z.string() });

const corpusUse = credit.extend({
  documents: z.int(),
  /** How many of them a student took with annotators' corrections. */
  corrected: z.int().optional(),
});

/** A public corpus as it was when a model learnt from it. */
export type CorpusUse = z.infer<typeof corpusUse>;

export const CORPORA = jsonColumn<CorpusUse[]>('corpora')(z.array(corpusUse));

const signer = z.object({ organisation: z.string(), fingerprint: z.string(), vault: z.string().optional() });
const source = z.object({ signer: signer.optional(), epsilon: z.number(), trainings: z.array(z.string()) });

const guarantee = z.object({
  epsilon: z.number(),
  delta: z.number(),
  mu: z.number(),
  training: z.string(),
  sources: z.array(source).optional(),
});

const privacy = z.union([
  z.object({ unit: z.literal('patient'), epsilon: z.number(), delta: z.number() }),
  z.object({ restricted: z.literal(true) }),
]);

const builtOn = z.object({
  merged: z.boolean(),
  parents: z.array(
    z.object({
      sha256: z.string(),
      signer,
      privacy,
      agreement: z.number().optional(),
      leftOut: z.array(z.string()),
    }),
  ),
  ancestors: z.array(z.string()),
  models: z.array(z.int()),
  teachers: z.array(z.int()),
});

const summary = z.object({
  device: z.enum(['gpu', 'cpu']),
  words: z.int(),
  entities: z.int(),
  parameters: z.int(),
  simplified: z.object({
    discontinuous: z.int(),
    insideWord: z.int(),
    unreachable: z.int(),
    overlapping: z.int(),
  }),
  epochs: z.array(epoch),
  bestEpoch: z.int(),
  perplexity: figure.optional(),
  learntFrom: z.object({
    privateNotes: z.int(),
    corpora: z.array(z.string()),
    startedFrom: z.enum(['seed', 'public weights', 'private weights']),
    encoder: credit.optional(),
    starter: z.string().optional(),
    borrowed: z.array(z.object({ source: z.string(), licence: z.string() })).optional(),
  }),
  guarantee: guarantee.optional(),
  builtOn: builtOn.optional(),
  peakMemoryBytes: figure,
  energy: energy.optional(),
});

/** Salvage stands in for a lost protected teacher with a deleted one, of which only the budget is known. */
const lostSummary = z.strictObject({ guarantee });

export const SUMMARY = jsonColumn<TrainingSummary>('summary')(summary, lostSummary);

export const SCORES = jsonColumn<Scores>('scores')(scores);

export const ENCODER_SHAPE = jsonColumn<EncoderShape>('shape')(
  z.object({
    layers: z.int(),
    width: z.int(),
    heads: z.int(),
    innerWidth: z.int(),
    pieces: z.int(),
    positions: z.int(),
    epsilon: z.number(),
  }),
);
