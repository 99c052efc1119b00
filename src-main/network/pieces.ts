// Turns words into the pieces that an encoder takes. docs/student-file.md specifies this for other programs.
import type { Tokenizer } from 'tokenizers';
import { splitWindows } from '../text/sentences.ts';
import type { SpacedWord } from '../text/words.ts';
import type { Settings } from './settings.ts';

export const PIECES_PER_WORD = 8;
const MOST_OWN_PIECES = 256;
/** The fewest positions that leave room for a word, its context and the two marks. */
export const FEWEST_POSITIONS = 2 * PIECES_PER_WORD + 2;
const MOST_REMEMBERED = 100_000;
/** SentencePiece's mark for a space, which it puts before any text. */
const SPACE_MARK = '▁';
/** What BERT's kin and RoBERTa's call the piece that hid a word in their pre-training. */
const MASKS = ['[MASK]', '<mask>'];

/** A passage closes at the first sentence end after `least` pieces, or else before it would pass `most`. */
export interface PassageRules {
  least: number;
  most: number;
  /** More pieces on either side, which the encoder reads and no word takes. */
  context: number;
}

export function passageRules({ passagePieces, contextPieces }: Settings, positions: number): PassageRules {
  const context = Math.min(contextPieces, Math.floor((positions - 2) / 4));
  return { least: passagePieces, most: Math.min(MOST_OWN_PIECES, positions - 2 - 2 * context), context };
}

/** The ids that the encoder reads at once, between its start and end marks. */
export type Passage = Int32Array;

/** Where a word lies in the one passage that answers for it. */
export interface WordPieces {
  passage: Passage;
  from: number;
  count: number;
}

export interface PieceInputs<T> {
  /** [pieces]: the passages end to end, and each piece's place in its own. */
  pieceIds: T;
  positions: T;
  /** [passages]. Training knows these before it computes; a graph does not. */
  passageLengths: Int32Array | T;
  /** [words, PIECES_PER_WORD]: rows of the above. 0 pads, since the first piece is a mark. */
  wordPieces: T;
}

export class PieceSplitter {
  readonly #tokenizer: Tokenizer;
  readonly #rules: PassageRules;
  readonly #marks: { start: number; end: number };
  readonly #known = new Map<string, number[]>();

  /** `definition` is the text of a `tokenizer.json`. */
  static async open(definition: string, rules: PassageRules): Promise<PieceSplitter> {
    const tokenizer = (await import('tokenizers')).Tokenizer.fromString(definition);
    tokenizer.disablePadding();
    tokenizer.disableTruncation();
    const ids = (await tokenizer.encode('a')).getIds();
    if (ids.length < 3) throw new Error('The tokenizer adds no start and end marks.');
    return new PieceSplitter(tokenizer, rules, { start: ids[0]!, end: ids.at(-1)! });
  }

  private constructor(tokenizer: Tokenizer, rules: PassageRules, marks: { start: number; end: number }) {
    this.#tokenizer = tokenizer;
    this.#rules = rules;
    this.#marks = marks;
  }

  /** One more than the highest id that it can give. */
  countIds(): number {
    return 1 + Object.values(this.#tokenizer.getVocab(true)).reduce((most, id) => Math.max(most, id));
  }

  /** The id of the piece that hides a word, if it has one. */
  maskId(): number | undefined {
    return MASKS.map((mask) => this.#tokenizer.tokenToId(mask)).find((id) => typeof id === 'number');
  }

  /** Each word is split on its own, so no piece straddles two. */
  async idsOf(words: SpacedWord[]): Promise<number[][]> {
    if (this.#known.size >= MOST_REMEMBERED) this.#known.clear();
    const texts = words.map(
      ({ text, gap, start }) => (gap === '' && start > 0 ? '' : ' ') + text.normalize('NFC'),
    );
    const fresh = [...new Set(texts)].filter((text) => !this.#known.has(text));
    const encodings = await this.#tokenizer.encodeBatch(fresh, { addSpecialTokens: false });
    for (const [index, text] of fresh.entries()) {
      const encoding = encodings[index]!;
      const skip = Number(text[0] !== ' ' && encoding.getTokens()[0] === SPACE_MARK);
      const ids = encoding.getIds().slice(skip, skip + PIECES_PER_WORD);
      this.#known.set(structuredClone(text), ids.length ? ids : [this.#marks.end]);
    }
    return texts.map((text) => this.#known.get(text)!);
  }

  /** For all the words of one text. */
  async split(words: SpacedWord[]): Promise<WordPieces[]> {
    const { least, most, context } = this.#rules;
    const ids = await this.idsOf(words);
    const all = ids.flat();
    const opensSentence = new Set(
      splitWindows(words).map(({ from, ownFrom }) => (from === ownFrom ? from : 0)),
    );
    const places: WordPieces[] = [];
    for (let first = 0, start = 0; first < words.length; first = places.length) {
      let next = first + 1;
      let size = ids[first]!.length;
      while (
        next < words.length &&
        size + ids[next]!.length <= most &&
        !(size >= least && opensSentence.has(next))
      )
        size += ids[next++]!.length;
      const before = Math.min(context, start);
      const read = all.slice(start - before, start + size + context);
      const passage = Int32Array.of(this.#marks.start, ...read, this.#marks.end);
      let from = 1 + before;
      for (const { length: count } of ids.slice(first, next)) {
        places.push({ passage, from, count });
        from += count;
      }
      start += size;
    }
    return places;
  }
}

export interface PackedPieces {
  passages: Passage[];
  pieceIds: Int32Array;
  passageLengths: Int32Array;
  wordPieces: Int32Array;
}

/** The passages that some words lie in, each once. */
export function packPieces(words: WordPieces[]): PackedPieces {
  const starts = new Map<Passage, number>();
  const wordPieces = new Int32Array(words.length * PIECES_PER_WORD);
  let size = 0;
  for (const [word, { passage, from, count }] of words.entries()) {
    if (!starts.has(passage)) {
      starts.set(passage, size);
      size += passage.length;
    }
    for (let i = 0; i < count; i++) wordPieces[word * PIECES_PER_WORD + i] = starts.get(passage)! + from + i;
  }
  const pieceIds = new Int32Array(size);
  for (const [passage, start] of starts) pieceIds.set(passage, start);
  const passages = [...starts.keys()];
  return {
    passages,
    pieceIds,
    passageLengths: Int32Array.from(passages, ({ length }) => length),
    wordPieces,
  };
}
