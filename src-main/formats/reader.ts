import type { Assertion } from '../text/document.ts';
import type { InputFile } from './files.ts';
import type { FileFacts, Problem, ReadChoices, Source } from './options.ts';
import type { BadInput } from './problems.ts';

export type OffsetUnit = 'code-point' | 'utf-16' | 'byte';

/** An entity as a file states it, not yet checked against the text. */
export interface Mark {
  label: string;
  spans: [number, number][];
  /** The entity's text, where the format repeats it. */
  quote?: string;
  /** Where it is stated, if not where its note is. */
  source?: Source;
  score?: number;
  assertion?: Assertion;
}

/** A note as a file states it. */
export interface Draft {
  source: Source;
  /** Made from the file's name when absent. */
  id?: string;
  text: string;
  marks?: Mark[];
  /** What the format's offsets count. Code points when absent. */
  unit?: OffsetUnit;
  patient?: string;
  date?: string;
  /** Repairs that the reader made. */
  adjustments?: Adjustment[];
  fields?: Record<string, unknown>;
}

export interface Adjustment {
  source: Source;
  code: string;
  reason: string;
}

export interface Context {
  choices: ReadChoices;
  facts: FileFacts;
  report(kind: Problem['kind'], source: Source, code: string, reason: string): void;
}

/** Yields a `BadInput` for a bad record, and throws one when the rest of the file cannot be read. */
export type Reader = (file: InputFile, context: Context) => AsyncIterable<Draft | BadInput>;
