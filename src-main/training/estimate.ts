// A rough time for the training screen, from the arithmetic that the settings ask for.
import { firstLayerSpecs, weightSpecs } from '../network/network.ts';
import { encoderSpecs, layerOf, type EncoderShape } from '../network/encoder.ts';
import { needsLanguageModel, variesPieces, type TrainedKind, type Settings } from '../network/settings.ts';
import { totalSize, type WeightSpec } from '../network/weights.ts';
import { companionSettings, companionsComeFirst, epochCount } from './schedule.ts';

/** The processor on which the costs below were measured. */
const REFERENCE = { operationsPerSecond: 150e9, secondsPerWord: 30e-6 };
/** A guess, since none has been timed. */
const GPU = { operationsPerSecond: 3e12, secondsPerWord: 25e-6 };
const SECONDS_TO_START = 5;
const SECONDS_PER_EPOCH = 1;
const SKIP_GRAM_SECONDS_PER_WORD = 0.5e-6;
const HEAD = { secondsToStart: 25, secondsPerWord: 2e-6, secondsPerLabel: 0.1e-6 };
const TAGGING_SECONDS_PER_WORD = 15e-6;
const WORDS_PER_SENTENCE = 22;
const PIECES_PER_WORD = 1.35;

export interface Workload {
  settings: Settings;
  encoder?: EncoderShape;
  labels: number;
  words: number;
  /** Operations a second of this workstation's processor. */
  processor: number;
}

/** A slow processor slows the work on each word too, but more cores hardly speed it. */
const slowness = ({ processor }: Workload): number => Math.max(1, REFERENCE.operationsPerSecond / processor);

/** A weight is used once forward, in a multiplication and an addition, and twice backward. */
const FORWARD = 2;
const BOTH_WAYS = 6;
const learning = (specs: WeightSpec[]): number => totalSize(specs.filter(({ learns }) => learns === 'whole'));

/** How many of the encoder's weights each word passes through: those that are fixed, and those that learn. */
function encoderLoad({ settings, encoder }: Workload): { fixed: number; tuned: number } {
  const specs = encoder ? encoderSpecs(encoder, settings) : [];
  const layers = specs.filter(({ name }) => layerOf(name) !== undefined);
  const pieces =
    PIECES_PER_WORD * (1 + (2 * settings.contextPieces) / (settings.passagePieces + WORDS_PER_SENTENCE));
  return { fixed: pieces * (totalSize(layers) - learning(layers)), tuned: pieces * learning(layers) };
}

/** A head's features are computed once. Each pass then costs little more than its two chains. */
function headSeconds(work: Workload): number {
  const { settings, words, labels } = work;
  const pass = words * (HEAD.secondsPerWord + labels * HEAD.secondsPerLabel) * slowness(work);
  return Math.round(HEAD.secondsToStart + taggingSeconds(work) + settings.epochs * pass);
}

export function trainingSeconds(work: Workload, kind: TrainedKind, device: 'gpu' | 'cpu'): number {
  const { settings, words, encoder } = work;
  if (settings.decoder === 'chains') return headSeconds(work);
  const limit = (encoder && settings.encoderWords) || Infinity;
  const own = { ...work, words: Math.min(words, limit) };
  if (!companionsComeFirst(settings)) return networkSeconds(own, kind, device);
  const companion = {
    ...work,
    encoder: undefined,
    settings: companionSettings(settings, words),
  };
  return (
    networkSeconds({ ...own, settings: { ...settings, companions: 0 } }, kind, device) +
    settings.companions * networkSeconds(companion, kind, device)
  );
}

function networkSeconds(work: Workload, kind: TrainedKind, device: 'gpu' | 'cpu'): number {
  const { settings, words } = work;
  const { operationsPerSecond, secondsPerWord } =
    device === 'gpu'
      ? GPU
      : { operationsPerSecond: work.processor, secondsPerWord: REFERENCE.secondsPerWord * slowness(work) };
  const pass = (weights: number): number =>
    words * (secondsPerWord + (BOTH_WAYS * weights) / operationsPerSecond);
  const labels = Array.from({ length: work.labels }, String);
  const network = weightSpecs({
    settings,
    labels,
    vocabulary: [],
    classes: [],
    longestSpan: 1,
    overlap: 'none',
  });
  const { fixed, tuned } = encoderLoad(work);
  const languageModel = needsLanguageModel(settings) ? 2 * pass(learning(firstLayerSpecs(settings, []))) : 0;
  const epochs = epochCount(settings, kind, Math.max(words, 1), words / WORDS_PER_SENTENCE);
  return Math.round(
    SECONDS_TO_START +
      settings.vectorEpochs * words * SKIP_GRAM_SECONDS_PER_WORD +
      settings.languageModelEpochs * languageModel +
      ((variesPieces(settings) ? epochs : 1) * FORWARD * fixed * words) / operationsPerSecond +
      epochs * (pass(learning(network) + tuned) + SECONDS_PER_EPOCH),
  );
}

/** Tagging is always on the CPU. */
export function taggingSeconds(work: Workload): number {
  const { fixed, tuned } = encoderLoad(work);
  const inEncoder = (FORWARD * (fixed + tuned)) / work.processor;
  return Math.round(work.words * (TAGGING_SECONDS_PER_WORD * slowness(work) + inEncoder));
}
