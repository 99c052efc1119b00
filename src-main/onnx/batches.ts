// Cuts texts into the calls of a model.
import { splitWindows, type Window } from '../text/sentences.ts';
import { splitWords, type SpacedWord } from '../text/words.ts';

/** Enough sentences to sort by length, few enough for the processor's cache. */
const BATCH_WORDS = 4096;
/** A model with attention takes a note whole up to this size, and a longer one in parts, to bound its memory. */
const ATTENDED_WORDS = 100_000;

export interface Sentence extends Window {
  /** Which text it is from, and all of that text's words. */
  text: number;
  words: SpacedWord[];
  /** Add this to an index into the batch's words for the index into `words`. */
  shift: number;
}

export interface Batch {
  sentences: Sentence[];
  /** Sentences in each note. */
  noteLengths: number[];
  wordCount: number;
}

/** No batch is empty: an empty LSTM crashes the runtime. */
export function* batchTexts(texts: string[], wholeNotes: boolean): Generator<Batch> {
  let batch: Batch = { sentences: [], noteLengths: [], wordCount: 0 };
  for (const [text, content] of texts.entries()) {
    const words = splitWords(content);
    let noteWords = 0;
    for (const window of splitWindows(words)) {
      const mayCut = !wholeNotes || noteWords === 0 || noteWords >= ATTENDED_WORDS;
      if (mayCut && batch.wordCount >= BATCH_WORDS) {
        yield batch;
        batch = { sentences: [], noteLengths: [], wordCount: 0 };
        noteWords = 0;
      }
      if (noteWords === 0) batch.noteLengths.push(0);
      batch.noteLengths[batch.noteLengths.length - 1]!++;
      batch.sentences.push({ ...window, text, words, shift: window.from - batch.wordCount });
      batch.wordCount += window.to - window.from;
      noteWords += window.to - window.from;
    }
  }
  if (batch.wordCount) yield batch;
}
