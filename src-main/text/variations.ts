// More text out of a public corpus, for a teacher to label. A student learns only what its teacher says of the text
// that both see, and a corpus shows most of its words once, in one kind of sentence.
import { Random } from '../runtime/random.ts';
import { splitWindows } from './sentences.ts';
import { splitWords, type SpacedWord } from './words.ts';

/** The commonest words hold a sentence together, and are left in place. */
const KEPT_WORDS = 150;
const SHORTEST_SWAPPED = 4;
const CHANCES = {
  swap: 0.3,
  splice: 0.15,
  capitals: 0.05,
  abbreviation: 0.1,
  abbreviationBefore: 0.08,
  abbreviationAfter: 0.04,
  heading: 0.25,
  shout: 0.02,
  term: 0.6,
  strayTerm: 0.04,
  initials: 0.15,
};
/** `A` stands for a letter and `0` for a digit. */
const ABBREVIATIONS = 'AA AA AA AAA AAA AAA AAA AAA AAAA AAAA AAAAA AA0 AAA0 AAAA0 A-A AA-AA'.split(' ');
/** A letter that is repeated is drawn more often. */
const INITIALS = Array.from('AAABBCCCDDDEEFFGHHIIJKLLMMMNNOPPPRRSSSTTUVWX');
const LONGEST_HEADING = 12;
/** Up to five words, with no number or mark: the others are a catalogue's wording, and no clinician's. */
const SPOKEN_TERM = /^[\p{L}'-]+( [\p{L}'-]+){0,4}$/u;
const MOST_INITIALS = 5;
/** Where there are sentences to borrow, this round is made of them. */
export const BORROWED_ROUND = 2;

export interface Varying {
  /** From 1. */
  rounds: number[];
  /** Public sentences from elsewhere, which bring words that the corpus lacks. */
  borrowed?: string[];
  /** Of a public terminology, to put into the corpus's sentences. */
  terms?: string[];
}

const isSwappable = (word: string): boolean => word.length >= SHORTEST_SWAPPED && /^\p{L}/u.test(word);
const capitalised = (text: string): string => text.replace(/\p{L}/u, (letter) => letter.toUpperCase());

export class Variations {
  readonly #kept: Set<string>;
  /** Each distinct word once, so that rare ones are drawn as often as common ones. */
  readonly #words: string[];
  readonly #borrowed: string[];
  readonly #terms: string[];
  /** The last words of the terms. Where one stands, a term fits. */
  readonly #termEnds: Set<string>;

  constructor(texts: Iterable<string>, { borrowed = [], terms = [] }: Omit<Varying, 'rounds'> = {}) {
    this.#borrowed = borrowed;
    this.#terms = terms.filter((term) => SPOKEN_TERM.test(term));
    this.#termEnds = new Set(this.#terms.map((term) => term.toLowerCase().split(' ').at(-1)!));
    const counts = new Map<string, number>();
    for (const text of texts) {
      for (const word of splitWords(text.toLowerCase()))
        counts.set(word.text, (counts.get(word.text) ?? 0) + 1);
    }
    const byCount = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
    this.#kept = new Set(byCount.slice(0, KEPT_WORDS));
    this.#words = byCount.slice(KEPT_WORDS).filter(isSwappable);
  }

  /** The same arguments always give the same variation. `copies` says how often to take each sentence, on average. */
  of(text: string, round: number, copies?: number[]): string {
    const random = new Random('variation', round, text);
    const words = splitWords(text);
    if (round === BORROWED_ROUND && this.#borrowed.length > 0) return this.#borrow(words.length, random);
    return splitWindows(words)
      .flatMap(({ ownFrom, ownTo }, at) => {
        const length = copies ? Math.floor(copies[at]! + random.next()) : 1;
        return Array.from({ length }, () => this.#sentence(words.slice(ownFrom, ownTo), random));
      })
      .join('\n\n');
  }

  #borrow(words: number, random: Random): string {
    const sentences: string[] = [];
    while (words > 0) {
      sentences.push(random.pick(this.#borrowed));
      words -= splitWords(sentences.at(-1)!).length || 1;
    }
    return sentences.join('\n\n');
  }

  #sentence(words: SpacedWord[], random: Random): string {
    const happens = (what: keyof typeof CHANCES): boolean => random.next() < CHANCES[what];
    if (happens('heading')) {
      const from = random.below(words.length);
      words = words.slice(from, from + 1 + random.below(LONGEST_HEADING));
    }
    const other = (): string => {
      const word = random.pick(this.#words);
      // The start of one word with the end of another stands for the words that the corpus lacks.
      return happens('splice') ? halves(word)[0] + halves(random.pick(this.#words))[1] : word;
    };
    const takesTerm = (word: string): boolean =>
      this.#termEnds.has(word) ? happens('term') : !this.#kept.has(word) && happens('strayTerm');
    const term = (): string => {
      const name = random.pick(this.#terms);
      const initials = (name.match(/(?<!\p{L})\p{L}/gu) ?? []).join('').toUpperCase();
      if (initials.length < 2 || initials.length > MOST_INITIALS) return name;
      if (happens('initials')) return initials;
      return happens('initials') ? `${name} (${initials})` : name;
    };
    const vary = (text: string): string => {
      if (this.#terms.length > 0 && isSwappable(text) && takesTerm(text.toLowerCase())) return term();
      if (!isSwappable(text) || this.#kept.has(text.toLowerCase()) || this.#words.length === 0) return text;
      if (happens('abbreviation')) return abbreviation(random);
      if (happens('swap')) {
        const cased = /^\p{Lu}/u.test(text) ? capitalised(other()) : other();
        text = happens('capitals') ? cased.toUpperCase() : cased;
      }
      if (happens('abbreviationBefore')) return `${abbreviation(random)} ${text}`;
      return happens('abbreviationAfter') ? `${text} (${abbreviation(random)})` : text;
    };
    const sentence = words
      .map(({ text, gap }) => (gap && ' ') + vary(text))
      .join('')
      .trim();
    return happens('shout') ? sentence.toUpperCase() : capitalised(sentence);
  }
}

/** Made up. Each hospital has its own, which a student can only tell by their form and their place in the sentence. */
function abbreviation(random: Random): string {
  return random
    .pick(ABBREVIATIONS)
    .replace(/A/g, () => random.pick(INITIALS))
    .replace(/0/g, () => String(1 + random.below(9)));
}

function halves(word: string): [string, string] {
  const letters = Array.from(word);
  return [letters.slice(0, letters.length >> 1).join(''), letters.slice(letters.length >> 1).join('')];
}
