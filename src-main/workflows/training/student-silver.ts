// Which silver a student learns from. This file imports no store of notes.
import type { Settings } from '../../network/settings.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import { drawWords } from '../../text/draw-words.ts';
import { publicDocuments, type Corpus } from '../../vault/public/corpora.ts';
import { correctionsOf, type Correction } from '../../vault/public/corrections.ts';
import type { Model } from '../../vault/models/models.ts';
import { silverDocuments, variedDocuments, type StoredSilver } from '../../vault/public/silver.ts';
import { underModelLabels } from '../models/candidate.ts';
import type { Session } from '../session.ts';

/** Further variations of the same text add little. */
const MOST_ROUNDS = 3;

export interface SilverSource {
  teacher: Model;
  corpora: Corpus[];
  /** The numbers of the documents that `silverWords` takes. */
  wanted: Set<number>;
}

/** About how many words of the corpora a student takes. */
export const silverWordsOf = ({ silverWords }: Settings, corpora: { words: number }[]): number =>
  Math.min(
    corpora.reduce((sum, corpus) => sum + corpus.words, 0),
    silverWords || Infinity,
  );

/** The rounds, from 1, that come nearest to the words that the settings ask for. */
export function roundsOf(settings: Settings, corpora: { words: number }[]): number[] {
  const words = silverWordsOf(settings, corpora);
  return Array.from(
    { length: Math.min(Math.round(settings.variedWords / words), MOST_ROUNDS) },
    (_, index) => index + 1,
  );
}

/** Reads the corpora whole, so a student's steps share one. */
export function silverSource(
  { vault }: Session,
  teacher: Model,
  { silverWords }: Settings,
  corpora: Corpus[],
): SilverSource {
  const documents = corpora.flatMap((corpus) => [...publicDocuments(vault, corpus)]);
  const drawn = silverWords ? drawWords(documents, silverWords) : documents;
  return { teacher, corpora, wanted: new Set(drawn.map(({ number }) => number)) };
}

export function requireSilver(session: Session, { teacher, corpora, wanted }: SilverSource): void {
  const { id } = teacher;
  if (corpora.length === 0) {
    throw new UnderstudyError('no-silver', { id });
  }
  const name = corpora.find((corpus) =>
    publicDocuments(session.vault, corpus, { unlabelledBy: id }).some(({ number }) => wanted.has(number)),
  )?.name;
  if (name === undefined) return;
  throw new UnderstudyError('silver-unfinished', { id, name });
}

/** A correction keeps much of the silver that it began from, so a protected student takes only those of its own teacher or of none. */
export function correctionsFor({ vault }: Session, teacher: Model, corpus: Corpus): Map<number, Correction> {
  const all = correctionsOf(vault, corpus);
  return teacher.summary?.guarantee
    ? new Map([...all].filter(([, from]) => from.teacher === teacher.id || from.unaided))
    : all;
}

/** Documents that were annotated unaided, and that the teacher was not asked to label. */
function withoutSilver(
  { vault }: Session,
  corpus: Corpus,
  labelled: StoredSilver[],
  corrections = new Map<number, Correction>(),
): StoredSilver[] {
  const unaided = new Set(
    corrections.values().flatMap(({ document, unaided }) => (unaided ? [document] : [])),
  );
  const missing = unaided.difference(new Set(labelled.map(({ number }) => number)));
  if (missing.size === 0) return [];
  return [...publicDocuments(vault, corpus)].flatMap((each) =>
    missing.has(each.number) ? { ...each, entities: [] } : [],
  );
}

/** Each document carries the guarantee of the teacher that its labels come from, if that has one. */
export function silverFor(session: Session, source: SilverSource, settings: Settings): StoredSilver[] {
  requireSilver(session, source);
  const { vault } = session;
  const { teacher, corpora, wanted } = source;
  const rename = underModelLabels(vault, teacher);
  const guarantee = teacher.summary?.guarantee;
  return corpora.flatMap((corpus) => {
    const corrections = settings.corrections ? correctionsFor(session, teacher, corpus) : undefined;
    const labelled = [...silverDocuments(vault, teacher.id, corpus)];
    const real = [...labelled, ...withoutSilver(session, corpus, labelled, corrections)].map(
      (document): StoredSilver => {
        const correction = corrections?.get(document.number);
        if (!correction) return { ...document, guarantee };
        const inherited = correction.teacher === teacher.id || correction.unaided ? guarantee : undefined;
        return { ...document, entities: rename(correction.entities), corrected: true, guarantee: inherited };
      },
    );
    const varied = roundsOf(settings, corpora)
      .flatMap((round) => [...variedDocuments(vault, teacher.id, corpus, round)])
      .map((document): StoredSilver => ({ ...document, guarantee }));
    return [...real, ...varied].filter(({ number, corrected }) => corrected || wanted.has(number));
  });
}
