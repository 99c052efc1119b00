// A rough time for the training screen, from the arithmetic that the settings ask for.
import { firstLayerSpecs, weightSpecs } from '../network/architecture.ts';
import { sizeOf, type WeightSpec } from '../network/weights.ts';
import { needsLanguageModel, type Role, type Settings } from '../network/settings.ts';
import { epochCount } from './schedule.ts';

/** Measured on two cores; the GPU's figures are a guess, since none has been timed. */
const COSTS = {
  cpu: { operationsPerSecond: 150e9, secondsPerWord: 4e-6 },
  gpu: { operationsPerSecond: 3e12, secondsPerWord: 25e-6 },
};
const [SECONDS_TO_START, SECONDS_PER_EPOCH, SKIP_GRAM_SECONDS_PER_WORD] = [5, 1, 0.5e-6];

/** Each weight of a layer is used by each word once forward and twice backward, in a multiplication and an addition. */
const operationsPerWord = (specs: WeightSpec[]): number =>
  specs.filter(({ learns }) => learns === 'whole').reduce((sum, spec) => sum + 6 * sizeOf(spec), 0);

export function estimateSeconds(
  settings: Settings,
  role: Role,
  words: number,
  device: 'gpu' | 'cpu',
): number {
  const { operationsPerSecond, secondsPerWord } = COSTS[device];
  const pass = (specs: WeightSpec[]): number =>
    words * (secondsPerWord + operationsPerWord(specs) / operationsPerSecond);
  const network = weightSpecs({
    settings,
    labels: [],
    vocabulary: [],
    classes: [],
    longestSpan: 1,
    overlap: 'none',
  });
  const languageModel = needsLanguageModel(settings) ? 2 * pass(firstLayerSpecs(settings, [])) : 0;
  return Math.round(
    SECONDS_TO_START +
      settings.vectorEpochs * words * SKIP_GRAM_SECONDS_PER_WORD +
      settings.languageModelEpochs * languageModel +
      epochCount(settings, role, Math.max(words, 1)) * (pass(network) + SECONDS_PER_EPOCH),
  );
}
