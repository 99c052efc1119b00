import { z } from 'zod';
import { message, type Message } from '../messages/catalogue.ts';
import { LEAST_EPSILON, MOST_EPSILON } from '../protection/guarantee.ts';

const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const share = z.number().min(0).max(0.95);
const THRESHOLD = { least: 0.05, most: 0.95 };
const THRESHOLD_RULE = message('setting/range', THRESHOLD);

/** docs/models.md says what each one means. */
export const settingsSchema = z
  .strictObject({
    encoder: z.string(),
    encoderLayers: whole(0, 96),
    tunedLayers: whole(0, 96),
    mixedLayers: whole(1, 96),
    passagePieces: whole(1, 256),
    contextPieces: whole(0, 127),
    int8: z.boolean(),

    wordWidth: whole(4, 1024),
    gramRows: whole(0, 2 ** 18),
    vectorEpochs: whole(0, 100),
    characterWidth: whole(0, 1024),
    characterCnn: z.enum(['single', 'mixed']),
    lstmWidth: whole(2, 2048),
    layers: whole(1, 3),
    secondWidth: whole(2, 2048),
    gated: z.boolean(),
    attention: z.boolean(),
    transfer: z.boolean(),
    languageModelEpochs: whole(1, 100),

    companions: whole(0, 8),
    decoder: z.enum(['spans', 'tags', 'matcher', 'chains']),
    crf: z.boolean(),
    spanWidth: whole(4, 1024),
    longestSpan: whole(0, 40),
    threshold: z
      .number()
      .refine((value) => value === 0 || (value >= THRESHOLD.least && value <= THRESHOLD.most), {
        params: THRESHOLD_RULE,
      }),
    abbreviations: z.boolean(),

    optimiser: z.enum(['adam', 'sgd']),
    rate: z.number().positive().max(1),
    encoderRate: z.number().min(0).max(1),
    layerDecay: z.number().positive().max(1),
    schedule: z.enum(['linear', 'plateau']),
    weightDecay: z.number().min(0).max(1),
    clip: z.number().min(0),
    dropout: share,
    inputDropout: share,
    wordDropout: share,
    masked: share,
    swapped: share,
    smoothing: share,
    batchWords: whole(1, 100_000),
    batchSentences: whole(0, 2000),
    epochs: whole(0, 1000),
    steps: whole(0, 10_000_000),
    patience: whole(0, 1000),
    finalFit: z.boolean(),

    epsilon: z.number().refine((value) => value === 0 || (value >= LEAST_EPSILON && value <= MOST_EPSILON), {
      params: message('setting/range', { least: LEAST_EPSILON, most: MOST_EPSILON }),
    }),

    silverWords: whole(0, 100_000_000),
    variedWords: whole(0, 100_000_000),
    encoderWords: whole(0, 100_000_000),
    corrections: z.boolean(),
  })
  .refine((s) => s.decoder !== 'chains' || s.encoder !== 'none', {
    path: ['encoder'],
    params: message('setting/needs-encoder'),
  })
  .refine((s) => s.decoder !== 'chains' || s.tunedLayers === 0, {
    path: ['tunedLayers'],
    params: message('setting/frozen-encoder'),
  })
  .refine((s) => ['chains', 'spans'].includes(s.decoder) || s.threshold > 0, {
    path: ['threshold'],
    params: THRESHOLD_RULE,
  })
  .refine((s) => !s.companions || (s.decoder === 'spans' && !s.attention), {
    path: ['companions'],
    params: message('setting/companions'),
  })
  .refine((s) => !s.transfer || s.encoder === 'none', {
    path: ['transfer'],
    params: message('setting/transfer'),
  })
  .refine((s) => !s.gated || s.layers === 1 || s.secondWidth === s.lstmWidth * (s.attention ? 2 : 1), {
    path: ['gated'],
    params: message('setting/gates'),
  });

/** What a fault that the schema found asks of the value. Each refinement above carries its own. */
export function brokenRule(issue: z.core.$ZodIssue): Message {
  switch (issue.code) {
    case 'custom':
      return issue.params as Message;
    case 'too_small':
      return message('setting/least', { bound: Number(issue.minimum), inclusive: Boolean(issue.inclusive) });
    case 'too_big':
      return message('setting/most', { bound: Number(issue.maximum), inclusive: Boolean(issue.inclusive) });
    case 'invalid_value':
      return message('setting/choices', { choices: issue.values.map(String) });
    default: {
      const expected = 'expected' in issue ? issue.expected : undefined;
      return message('setting/type', {
        type: expected === 'int' ? 'int' : expected === 'boolean' ? 'boolean' : 'number',
      });
    }
  }
}

export type Settings = z.infer<typeof settingsSchema>;
export type TrainedKind = 'teacher' | 'student';

/** Whether an encoder meets other pieces at each epoch, so that nothing it says can be kept. */
export const variesPieces = ({ masked, swapped }: Settings): boolean => masked > 0 || swapped > 0;

export const needsLanguageModel = (settings: Settings): boolean => settings.attention || settings.transfer;
