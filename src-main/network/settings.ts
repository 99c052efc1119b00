import { z } from 'zod';
import { WINDOW_CONTEXT } from '../text/sentences.ts';

const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const share = z.number().min(0).max(0.95);

/** docs/models.md says what each one means. */
export const settingsSchema = z.strictObject({
  wordWidth: whole(4, 1024),
  gramRows: whole(0, 2 ** 18),
  vectorEpochs: whole(0, 100),
  characterWidth: whole(0, 1024),
  lstmWidth: whole(2, 2048),
  layers: whole(1, 2),
  secondWidth: whole(2, 2048),
  attention: z.boolean(),
  transfer: z.boolean(),
  languageModelEpochs: whole(1, 100),

  decoder: z.enum(['spans', 'tags']),
  crf: z.boolean(),
  spanWidth: whole(4, 1024),
  longestSpan: whole(0, WINDOW_CONTEXT),
  overlap: z.enum(['auto', 'none', 'nested', 'any']),
  threshold: z.number().min(0.05).max(0.95),

  optimiser: z.enum(['adam', 'sgd']),
  rate: z.number().positive().max(1),
  schedule: z.enum(['linear', 'plateau']),
  weightDecay: z.number().min(0).max(1),
  clip: z.number().min(0),
  dropout: share,
  wordDropout: share,
  batchWords: whole(1, 100_000),
  batchSentences: whole(0, 2000),
  epochs: whole(0, 1000),
  patience: whole(0, 1000),
  finalFit: z.boolean(),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Role = 'teacher' | 'student';

export const needsLanguageModel = (settings: Settings): boolean => settings.attention || settings.transfer;
