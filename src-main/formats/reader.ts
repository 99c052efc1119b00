import type { Assertion } from '../text/document.ts';
import type { InputFile } from './files/input-file.ts';
import type { FileFacts, Offer, OfferName, Problem, ReadChoices, Source } from './options.ts';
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
  /** The format's producers disagree about the unit. Where there are no quotes, word boundaries decide. */
  unitInDoubt?: boolean;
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
  /** The start of the file, decoded; empty for a file that is not text. */
  head: string;
  /** Records and announces what the file offers and what was taken. */
  offer(name: OfferName, offer: Offer): void;
  /** The layers taken by default from earlier files, so that a folder is read alike throughout. */
  usualLayers: Set<string>;
  report(kind: Problem['kind'], source: Source, code: string, reason: string): void;
}

/** Yields a `BadInput` for a bad record, and throws one when the rest of the file cannot be read. */
export type Reader = (file: InputFile, context: Context) => AsyncIterable<Draft | BadInput>;
