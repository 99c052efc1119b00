// Most sentences of a public corpus hold no entity, or the same few. A student learns most from variations of the others.
import type { Entity } from './document.ts';
import { countLeading, Offsets } from './offsets.ts';
import { splitWindows } from './sentences.ts';
import { splitWords } from './words.ts';

/** What a sentence with no entity is worth, where an entity that is seen once is worth 1. */
const WITHOUT_ENTITIES = 0.05;
/** Added to a sentence's length, so that a heading is not favoured much over a short sentence. */
const LENGTH_OFFSET = 5;
const MOST_COPIES = 12;

interface Labelled {
  text: string;
  entities: Entity[];
}

/** `wordings` are those of the entities that start in it, each with its label. */
interface Sentence {
  words: number;
  wordings: string[];
}

function sentencesOf({ text, entities }: Labelled): Sentence[] {
  const words = splitWords(text);
  const windows = splitWindows(words);
  const offsets = new Offsets(text);
  const sentences = windows.map(({ ownFrom, ownTo }): Sentence => ({ words: ownTo - ownFrom, wordings: [] }));
  for (const { label, start, end } of entities) {
    const at = countLeading(windows.length, (i) => words[windows[i]!.ownTo - 1]!.end <= start);
    sentences[at]?.wordings.push(JSON.stringify([label, offsets.slice(start, end).toLowerCase()]));
  }
  return sentences;
}

/** For each sentence of each document, how often a round of variations should take it. The round is about as long as the documents. */
export function copiesOfSentences(silver: Labelled[]): number[][] {
  const documents = silver.map(sentencesOf);
  const all = documents.flat();
  const counts = new Map<string, number>();
  for (const wording of all.flatMap(({ wordings }) => wordings))
    counts.set(wording, (counts.get(wording) ?? 0) + 1);
  const worth = ({ words, wordings }: Sentence): number =>
    wordings.reduce((sum, wording) => sum + counts.get(wording)! ** -0.5, WITHOUT_ENTITIES) /
    Math.sqrt(words + LENGTH_OFFSET);
  const length = all.reduce((sum, { words }) => sum + words, 0);
  const meanWorth = all.reduce((sum, sentence) => sum + worth(sentence) * sentence.words, 0) / length;
  return documents.map((sentences) =>
    sentences.map((sentence) => Math.min(worth(sentence) / meanWorth, MOST_COPIES)),
  );
}
