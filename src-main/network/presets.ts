import { UnderstudyError } from '../runtime/errors.ts';
import { brokenRule, settingsSchema, type TrainedKind, type Settings } from './settings.ts';

export interface Preset {
  description: string;
  teacher: Settings;
  student: Settings;
}

/** A new setting is off here, since a stored model that lacks it takes this value. */
const fast: Settings = {
  encoder: 'none',
  encoderLayers: 0,
  tunedLayers: 0,
  mixedLayers: 1,
  passagePieces: 96,
  contextPieces: 8,
  int8: false,
  wordWidth: 96,
  gramRows: 2 ** 15,
  vectorEpochs: 10,
  characterWidth: 96,
  characterCnn: 'single',
  lstmWidth: 128,
  layers: 1,
  secondWidth: 128,
  gated: false,
  attention: false,
  transfer: false,
  languageModelEpochs: 2,
  companions: 0,
  decoder: 'spans',
  crf: true,
  spanWidth: 128,
  longestSpan: 0,
  threshold: 0.45,
  abbreviations: false,
  optimiser: 'adam',
  rate: 0.005,
  encoderRate: 5e-5,
  layerDecay: 1,
  schedule: 'linear',
  weightDecay: 0,
  clip: 0,
  dropout: 0.4,
  inputDropout: 0,
  wordDropout: 0.08,
  masked: 0,
  swapped: 0,
  smoothing: 0,
  batchWords: 400,
  batchSentences: 0,
  epochs: 0,
  steps: 0,
  patience: 0,
  finalFit: false,
  epsilon: 0,
  silverWords: 0,
  variedWords: 0,
  encoderWords: 0,
  corrections: true,
};

const xu2018: Settings = {
  ...fast,
  wordWidth: 300,
  gramRows: 0,
  characterWidth: 0,
  lstmWidth: 300,
  layers: 2,
  secondWidth: 600,
  attention: true,
  transfer: true,
  decoder: 'tags',
  optimiser: 'sgd',
  rate: 0.01,
  schedule: 'plateau',
  clip: 5,
  dropout: 0.2,
  wordDropout: 0.03,
  batchSentences: 10,
  epochs: 30,
  patience: 6,
};

const bannour2022: Settings = {
  ...fast,
  encoder: 'default',
  mixedLayers: 4,
  passagePieces: 112,
  contextPieces: 64,
  characterWidth: 150,
  characterCnn: 'mixed',
  lstmWidth: 200,
  layers: 3,
  secondWidth: 200,
  gated: true,
  decoder: 'matcher',
  spanWidth: 150,
  longestSpan: 40,
  threshold: 0.5,
  rate: 0.001,
  weightDecay: 0.01,
  clip: 10,
  inputDropout: 0.5,
  batchSentences: 32,
  steps: 4000,
};

const tuned: Settings = { ...fast, encoder: 'default', tunedLayers: 12 };

export const PROTECTED = 'protected';

export const PRESETS = {
  protected: {
    description:
      'For sharing: differential privacy for each patient. Only its student can leave without restriction.',
    teacher: {
      ...fast,
      encoder: 'default',
      encoderLayers: 5,
      int8: true,
      characterWidth: 0,
      decoder: 'chains',
      threshold: 0,
      epochs: 40,
    },
    student: {
      ...fast,
      wordWidth: 64,
      vectorEpochs: 6,
      lstmWidth: 64,
      spanWidth: 96,
      rate: 0.012,
      batchWords: 2000,
      dropout: 0.2,
      wordDropout: 0.3,
      threshold: 0.33,
      silverWords: 150_000,
      variedWords: 300_000,
    },
  },
  fast: {
    description: 'Finds nested entities, and trains in minutes on an ordinary processor.',
    teacher: fast,
    student: {
      ...fast,
      vectorEpochs: 6,
      rate: 0.008,
      batchWords: 1200,
      dropout: 0.05,
      wordDropout: 0.15,
      threshold: 0.3,
      variedWords: 3_000_000,
    },
  },
  xu2018: {
    description:
      'The model of Xu et al. 2018: reads the whole note, finds no nested entities, and is much slower.',
    teacher: xu2018,
    student: xu2018,
  },
  bannour2022: {
    description:
      'The model of Bannour et al. 2022: finds nested entities, on a pretrained encoder that stays as it is.',
    teacher: bannour2022,
    student: bannour2022,
  },
  best: {
    description:
      'The most accurate: it fine-tunes a pretrained encoder. A fast student is far smaller than its own.',
    teacher: {
      ...tuned,
      encoder: 'deepest',
      tunedLayers: 8,
      int8: true,
      companions: 4,
      encoderRate: 0,
      layerDecay: 0.85,
      masked: 0.08,
      swapped: 0.2,
      smoothing: 0.1,
      threshold: 0,
      finalFit: true,
    },
    student: {
      ...tuned,
      encoderRate: 1e-4,
      batchWords: 600,
      dropout: 0.15,
      threshold: 0.33,
      abbreviations: true,
      companions: 1,
      silverWords: 500_000,
      variedWords: 1_500_000,
      encoderWords: 800_000,
    },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

export function requirePreset(name: string): Preset {
  if (Object.hasOwn(PRESETS, name)) return PRESETS[name as PresetName];
  throw new UnderstudyError('usage/preset', { name, presets: Object.keys(PRESETS) });
}

/** A preset's settings, changed by `KEY=VALUE` pairs. */
export function resolveSettings(preset: string, kind: TrainedKind, overrides: string[] = []): Settings {
  const settings: Record<string, unknown> = { ...requirePreset(preset)[kind] };
  for (const override of overrides) {
    const [, typed, text] = /^\s*([\w-]+)\s*=\s*(\S+)\s*$/.exec(override) ?? [];
    if (!typed || !text) throw new UnderstudyError('usage/setting-form', { typed: override });
    const key = Object.keys(settings).find((known) => plain(known) === plain(typed));
    if (!key)
      throw new UnderstudyError('usage/setting-name', { name: typed, settings: Object.keys(settings) });
    settings[key] = parseLike(settings[key], text.toLowerCase());
  }
  if ((settings.decoder === 'chains') !== (preset === PROTECTED && kind === 'teacher'))
    throw new UnderstudyError('usage/chains');
  const { data, error } = settingsSchema.safeParse(settings);
  // Rounded inputs would make a student's scores differ from one runtime to the next.
  if (data?.int8 && kind === 'student') throw new UnderstudyError('usage/int8');
  if (data?.epsilon && kind === 'teacher' && preset !== PROTECTED)
    throw new UnderstudyError('usage/epsilon', { preset });
  if (data) return data;
  const issue = error.issues[0]!;
  throw new UnderstudyError('usage/setting-value', { name: String(issue.path[0]), rule: brokenRule(issue) });
}

/** Those that differ from a `fast` teacher's. A release that adds a setting leaves these as they were. */
export function distinctSettings(settings: Settings): Partial<Settings> {
  const keys = (Object.keys(fast) as (keyof Settings)[]).filter((key) => settings[key] !== fast[key]);
  return Object.fromEntries(keys.map((key) => [key, settings[key]]));
}

const plain = (key: string): string => key.replace(/[-_]/g, '').toLowerCase();

function parseLike(current: unknown, text: string): unknown {
  if (typeof current === 'number') return Number(text);
  if (typeof current !== 'boolean') return text;
  if (['true', 'yes', 'on', '1'].includes(text)) return true;
  return ['false', 'no', 'off', '0'].includes(text) ? false : text;
}
