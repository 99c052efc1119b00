// How long training runs, in what batches and at what rate.
import { depths, type EncoderShape } from '../network/encoder.ts';
import { PRESETS } from '../network/presets.ts';
import type { TrainedKind, Settings } from '../network/settings.ts';
import type { EpochReport } from './types.ts';

/** With `epochs` at 0: enough of them to read this many words, within these bounds. */
const AUTOMATIC = {
  teacher: { words: 900_000, least: 10, most: 16 },
  student: { words: 3_000_000, least: 1, most: 16 },
};
/** The same where an encoder learns too, which is far slower on each word. */
const TUNING = {
  teacher: { words: 1_000_000, least: 7, most: 12 },
  student: { words: 800_000, least: 1, most: 12 },
};
/** The same for companions that learn beforehand. */
const COMPANIONS = { words: 4_000_000, least: 2, most: 16 };
/** A few notes still need some hundreds of steps. */
const LEAST_BATCHES = 40;
const WARM_UP = 0.03;
const ENCODER_WARM_UP = 0.1;
/** With `encoderRate` at 0: this rate for up to so many layers that learn, and less in proportion for more. */
const ENCODER_RATE = { rate: 1.6e-4, layers: 6 };
/** On a few notes, a number of steps would mean hundreds of epochs. */
const MOST_EPOCHS_BY_STEPS = 60;
const PLATEAU_DECAY = 0.9;

export function epochCount(settings: Settings, kind: TrainedKind, words: number, sentences: number): number {
  if (settings.steps && !settings.epochs) {
    const [mostWords, mostSentences] = batchSize(settings, words);
    const batches = Math.max(words / mostWords, sentences / mostSentences);
    return Math.min(Math.max(Math.round(settings.steps / batches), 1), MOST_EPOCHS_BY_STEPS);
  }
  const tunes = settings.encoder !== 'none' && settings.tunedLayers > 0;
  return settings.epochs || epochsFor(words, (tunes ? TUNING : AUTOMATIC)[kind]);
}

function epochsFor(words: number, { words: wanted, least, most }: typeof COMPANIONS): number {
  return Math.min(Math.max(Math.round(wanted / words), least), most);
}

/** Whether a model's companions learn before its encoder, and not from the same batches. */
export const companionsComeFirst = ({ companions, encoder, encoderWords }: Settings): boolean =>
  companions > 0 && encoder !== 'none' && encoderWords > 0;

/** Such a companion has the model's own sizes, and learns as a `fast` student does. */
export function companionSettings(settings: Settings, words: number): Settings {
  return {
    ...PRESETS.fast.student,
    wordWidth: settings.wordWidth,
    gramRows: settings.gramRows,
    characterWidth: settings.characterWidth,
    characterCnn: settings.characterCnn,
    lstmWidth: settings.lstmWidth,
    layers: settings.layers,
    secondWidth: settings.secondWidth,
    gated: settings.gated,
    spanWidth: settings.spanWidth,
    epochs: Math.min(settings.epochs || Infinity, epochsFor(words, COMPANIONS)),
  };
}

/** The most words and the most sentences in a batch. */
export function batchSize({ batchWords, batchSentences }: Settings, words: number): [number, number] {
  return batchSentences
    ? [Infinity, batchSentences]
    : [Math.min(batchWords, words / LEAST_BATCHES), Infinity];
}

/** Whether the scores on dev decide the rate, or when to stop. */
export const followsDev = ({ patience, schedule }: Settings): boolean =>
  patience > 0 || schedule === 'plateau';

/** The epoch, from 1, whose weights are kept: with patience the best one on dev, and the later on a tie. */
export function keptEpoch({ patience }: Settings, reports: EpochReport[]): number {
  const best = Math.max(...reports.map(({ f1 }) => f1));
  return 1 + reports.findLastIndex(({ f1 }) => !patience || f1 === best);
}

/** For the layers of an encoder that learn: up from nothing, then down to nothing. */
export function encoderRateAt(settings: Settings, shape: EncoderShape | undefined, done: number): number {
  const { used = 0, fixed = 0 } = shape ? depths(shape, settings) : {};
  const { rate, layers } = ENCODER_RATE;
  const peak = settings.encoderRate || rate * Math.min(layers / (used - fixed), 1);
  return peak * Math.min(done / ENCODER_WARM_UP, (1 - done) / (1 - ENCODER_WARM_UP));
}

/** `done` is the share of all training behind; `before` are the epochs behind. */
export function rateAt({ rate, schedule }: Settings, done: number, before: EpochReport[]): number {
  if (schedule === 'linear') return rate * Math.min(0.1 + done / WARM_UP, 1 - done);
  let best = -Infinity;
  for (const { f1 } of before) {
    // Without dev notes every score is zero, which is no plateau.
    if (f1 <= best && best > 0) rate *= PLATEAU_DECAY;
    best = Math.max(best, f1);
  }
  return rate;
}
