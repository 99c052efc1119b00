// Global attention: equations 3 to 5 of Xu et al. 2018.
import type { Tensors } from './tensors.ts';

/** Scores are held for this many words at a time, however long the note. */
const BLOCK_WORDS = 512;
const ANOTHER_NOTE = -1e9;

/** Every sentence of the notes in a batch. */
export interface Notes<T> {
  /** [sentences, 2H], from the frozen language model. */
  sentenceVectors: T;
  /** [sentences] */
  noteOfSentence: T;
  /** [words] */
  noteOfWord: T;
}

/** For each word, `summarise` of its weights over the sentences, which are zero outside its own note. */
export function overAttention<T>(t: Tensors<T>, states: T, notes: Notes<T>, summarise: (weights: T) => T): T {
  const queries = t.matMul(states, t.weight('attention'));
  const keys = t.transpose(notes.sentenceVectors);
  return t.inBlocks([queries, notes.noteOfWord], BLOCK_WORDS, ([block, noteOfWord]) => {
    const sameNote = t.equal(t.reshape(noteOfWord!, [-1, 1]), notes.noteOfSentence);
    const mask = t.mul(t.sub(t.scalar(1), sameNote), t.scalar(ANOTHER_NOTE));
    return summarise(t.softmax(t.add(t.matMul(block!, keys), mask))); // from [words, sentences]
  });
}

/** Each word's global context, [words, 2H]: a mix of the sentences of its own note. */
export function attend<T>(t: Tensors<T>, states: T, notes: Notes<T>): T {
  return overAttention(t, states, notes, (weights) => t.matMul(weights, notes.sentenceVectors));
}
