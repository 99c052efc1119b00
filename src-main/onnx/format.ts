// What a model file holds besides its graph. docs/student-file.md is the specification.
import { z } from 'zod';
import { GRAM_LENGTHS } from '../network/lexicon.ts';
import { UnderstudyError } from '../runtime/errors.ts';
import { LANGUAGES } from '../text/document.ts';
import { WINDOW_CONTEXT, WINDOW_WORDS } from '../text/sentences.ts';
import { WORD_PATTERN } from '../text/words.ts';
import type { Port, Value } from './graph/graph.ts';
import { readMetadata } from './metadata.ts';

export const FORMAT_VERSION = 1;

/** What a decoder adds to a graph: the entities, and the raw scores behind them. */
export interface Decoded {
  spans: Value;
  scores: Value;
  raw: (Port & { value: Value })[];
}

/** The value of `understudy.text`. */
export function textRules(gramRows: number): string {
  return JSON.stringify({
    word_pattern: WORD_PATTERN,
    normalise: ['NFC', 'lower case', 'digits to 0'],
    window_words: WINDOW_WORDS,
    window_context: WINDOW_CONTEXT,
    gram_lengths: GRAM_LENGTHS,
    gram_rows: gramRows,
  });
}

const json = z.string().transform((text): unknown => JSON.parse(text));

const descriptionSchema = z.object({
  language: z.enum(LANGUAGES),
  labels: json.pipe(z.array(z.string())),
  words: json.pipe(z.array(z.string())),
  text: json.pipe(z.object({ gram_rows: z.int() })),
  network: json.pipe(
    z.object({
      decoder: z.enum(['spans', 'tags', 'matcher']),
      reads_whole_notes: z.boolean(),
      abbreviations: z.boolean().optional(),
    }),
  ),
  tokenizer: z.string().optional(),
  passages: json.pipe(z.object({ least: z.int(), most: z.int(), context: z.int().min(0) })).optional(),
});
export type ModelDescription = z.infer<typeof descriptionSchema>;

export function describeModel(model: Uint8Array): ModelDescription {
  const invalid = new UnderstudyError('not-a-model');
  try {
    const entries = readMetadata(model).map(({ key, value }) => [key.replace(/^understudy\./, ''), value]);
    const metadata = Object.fromEntries(entries) as Record<string, string>;
    if (Number(metadata.format) > FORMAT_VERSION) {
      throw new UnderstudyError('newer-model');
    }
    return descriptionSchema.parse(metadata);
  } catch (error) {
    throw error instanceof UnderstudyError ? error : invalid;
  }
}
