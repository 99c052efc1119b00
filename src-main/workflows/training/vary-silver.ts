import { STARTER_CREDITS, starterText, type StarterText } from '../../formats/starter/text.ts';
import {
  BUNDLED_TERMINOLOGY,
  isTerminologyBuilt,
  readBundledTerminology,
} from '../../formats/terminologies/bundled.ts';
import type { Settings } from '../../network/settings.ts';
import type { Controls } from '../../runtime/progress.ts';
import type { Language } from '../../text/document.ts';
import { copiesOfSentences } from '../../text/emphasis.ts';
import { BORROWED_ROUND, Variations, type Varying } from '../../text/variations.ts';
import type { TrainingSummary } from '../../training/types.ts';
import { publicDocuments, type Corpus, type StoredDocument } from '../../vault/public/corpora.ts';
import {
  saveSilver,
  silverDocuments,
  variedDocuments,
  type StoredSilver,
} from '../../vault/public/silver.ts';
import { countingEnergy } from './make-silver.ts';
import type { Session } from '../session.ts';
import { tagAndStore } from '../models/tag-and-store.ts';
import { isProtected } from '../models/spending.ts';
import { roundsOf, type SilverSource } from './student-silver.ts';
import type { MachineChoices } from './training-job.ts';

/** The starter's text, for the student of a guarantee. No test looks for copies of notes in it, and a guarantee needs none. */
export function borrowedBy(
  language: Language,
  isProtected: boolean,
  rounds: number[],
): StarterText | undefined {
  return isProtected && rounds.includes(BORROWED_ROUND) ? starterText(language) : undefined;
}

/** A restricted student's variations hold the bundled terminology's names, where there is one in its language. */
export const takesTerms = (language: Language, isProtected: boolean, rounds: number[]): boolean =>
  !isProtected && rounds.length > 0 && language === 'en' && isTerminologyBuilt();

/** From the bundled file, and never from the vault, whose terminologies are licensed or corrected. */
async function bundledTerms(): Promise<string[]> {
  return (await readBundledTerminology()).concepts.flatMap(({ name, synonyms }) => [name, ...synonyms]);
}

/** Credits what the variations took from elsewhere. */
export function withBorrowed(summary: TrainingSummary, text?: StarterText, terms = false): TrainingSummary {
  const { source, licence } = BUNDLED_TERMINOLOGY;
  const borrowed = [...(text ? STARTER_CREDITS : []), ...(terms ? [{ source, licence }] : [])];
  return borrowed.length > 0 ? { ...summary, learntFrom: { ...summary.learntFrom, borrowed } } : summary;
}

/** `emphasis` says, by a document's number, how often a round takes each of its sentences. Without it, once. */
type VariationPlan = Varying & { emphasis?: Map<number, number[]> };

/** `silver` is the teacher's own, which no correction changes, so that a resumed job makes the same variations. */
export async function planVariations(
  { language }: Session,
  settings: Settings,
  { teacher, corpora, wanted }: SilverSource,
  silver: Iterable<StoredSilver>,
): Promise<VariationPlan> {
  const rounds = roundsOf(settings, corpora);
  if (rounds.length === 0 || isProtected(teacher))
    return { rounds, borrowed: borrowedBy(language, true, rounds)?.sentences };
  const taken = [...silver].filter(({ number }) => wanted.has(number));
  return {
    rounds,
    terms: takesTerms(language, false, rounds) ? await bundledTerms() : undefined,
    emphasis: new Map(copiesOfSentences(taken).map((copies, at) => [taken[at]!.number, copies])),
  };
}

/** They come from the corpus's own text, its silver, the borrowed sentences, the terms and nothing else. */
export function* variationsOf(
  { vault }: Session,
  corpus: Corpus,
  { wanted }: SilverSource,
  { rounds, emphasis, ...sources }: VariationPlan,
): Generator<StoredDocument & { round: number }> {
  if (rounds.length === 0) return;
  const documents = [...publicDocuments(vault, corpus)];
  const variations = new Variations(
    documents.map(({ text }) => text),
    sources,
  );
  for (const round of rounds) {
    for (const document of documents.filter(({ number }) => wanted.has(number))) {
      const text = variations.of(document.text, round, emphasis?.get(document.number));
      yield { ...document, text, round, varied: true };
    }
  }
}

/** The teacher labels the variations that it has not labelled yet. They replace any that were made from other text or for another student. */
export async function varySilver(
  session: Session,
  settings: Settings,
  source: SilverSource,
  { threads }: MachineChoices,
  controls: Controls,
): Promise<void> {
  const { vault } = session;
  const { corpora } = source;
  const teacher = source.teacher.id;
  const silver = corpora.values().flatMap((corpus) => silverDocuments(vault, teacher, corpus));
  const plan = await planVariations(session, settings, source, silver);
  const total = plan.rounds.length * source.wanted.size;
  let reached = 0;
  for (const corpus of corpora) {
    const stored = plan.rounds.map(
      (round) =>
        new Map(variedDocuments(vault, teacher, corpus, round).map(({ number, text }) => [number, text])),
    );
    const variations = [...variationsOf(session, corpus, source, plan)];
    const left = variations.filter(({ number, round, text }) => stored[round - 1]!.get(number) !== text);
    reached += variations.length;
    if (left.length === 0) continue;
    await countingEnergy(session, { teacher, corpus, threads }, () =>
      tagAndStore(
        vault,
        {
          model: teacher,
          threads,
          stage: 'vary',
          documents: left,
          done: reached - left.length,
          total,
          save: (batch) =>
            saveSilver(
              vault,
              teacher,
              batch.map(({ number, entities, round, text }) => ({
                document: number,
                entities,
                variation: { round, text },
              })),
            ),
        },
        controls,
      ),
    );
  }
}
