import { z } from 'zod';
import { normaliseWord, splitWords } from '../text/words.ts';
import { decodeModel, describingTexts } from './graph.ts';
import { decodings, identifierFinder, type IdentifierKind, type LocalNames, tokens } from './identifiers.ts';
import type { Result } from './results.ts';

const VOCABULARY_KEY = 'understudy.words';
const LABELS_KEY = 'understudy.labels';
const TOKENIZER_KEY = 'understudy.tokenizer';
/** The allow-list for a trained model. Sealing adds the assertion rules, the card and the signature. */
const ALLOWED_KEYS = [
  VOCABULARY_KEY,
  LABELS_KEY,
  'understudy.format',
  'understudy.language',
  'understudy.text',
  'understudy.network',
  'understudy.passages',
];

type TypedPlace = 'label' | 'corpus' | 'encoder' | 'organisation';
type Place = 'vocabulary' | 'metadata' | TypedPlace;

export interface FileScanProblem {
  kind: 'private-word' | 'foreign-word' | 'unexpected-entry' | IdentifierKind;
  place: Place;
}

export interface FileScanFindings {
  result: Result;
  /** Where, never what: the word itself would be a quotation from a note. */
  problems: FileScanProblem[];
  /** The label names in the file. */
  labels: string[];
  /** Typed names with a word that only the notes have. A hospital's name is one, so a person must judge. */
  toCheck: string[];
}

export interface ScanInput {
  model: Uint8Array;
  /** What people typed, and the card or the signature will carry. */
  typed: { place: TypedPlace; text: string }[];
  publicTexts: string[];
  /** That of its public encoder. The file may hold this one, unchanged, and no other. */
  publicTokenizer?: string;
  /** What Understudy itself writes into every model, such as the names of its settings. */
  productTexts: string[];
  local: LocalNames;
}

const letterRuns = (text: string): string[] =>
  tokens(text).flatMap((token) => token.match(/\p{L}{2,}/gu) ?? []);

/** Sets aside all in a model that public text or the product explains, then looks for the rest in the notes. */
export class FileScan {
  readonly #problems = new Map<string, FileScanProblem>();
  readonly #suspects = new Map<string, { place: Place; text: string }[]>();
  readonly #toCheck = new Set<string>();
  readonly #labels: string[] = [];
  readonly #explained: Set<string>;
  readonly #identifiersIn: (text: string) => IdentifierKind[];

  constructor({ model, typed, publicTexts, publicTokenizer, productTexts, local }: ScanInput) {
    const publicWords = new Set<string>();
    for (const text of publicTexts) for (const word of splitWords(text)) publicWords.add(word.text);
    this.#explained = new Set([...publicWords, ...productTexts.flatMap(decodings)].flatMap(letterRuns));
    this.#identifiersIn = identifierFinder(local, (token) => this.#explained.has(token));
    const vocabulary = new Set([...publicWords].map(normaliseWord));

    const decoded = decodeModel(model);
    const unseen = new Set(ALLOWED_KEYS);
    for (const { key, value } of decoded.metadataProps) {
      if (key === TOKENIZER_KEY && value === publicTokenizer) continue;
      const list = [VOCABULARY_KEY, LABELS_KEY].includes(key) ? parseList(value) : [];
      if (!unseen.delete(key) || !list) this.#report('unexpected-entry', 'metadata');
      if (list && key === LABELS_KEY) this.#labels = list;
      else if (list && key === VOCABULARY_KEY) {
        for (const word of list.filter((word) => !vocabulary.has(word))) {
          this.#report('foreign-word', 'vocabulary');
          this.#examine('vocabulary', word);
        }
      } else for (const text of jsonStrings(value)) this.#examine('metadata', text);
    }
    for (const text of describingTexts(decoded)) this.#examine('metadata', text);
    for (const text of this.#labels) this.#examine('label', text);
    for (const { place, text } of typed) this.#examine(place, text);
  }

  readNote(note: string): void {
    if (this.#suspects.size === 0) return;
    for (const word of letterRuns(note)) {
      for (const { place, text } of this.#suspects.get(word) ?? []) {
        if (place === 'vocabulary' || place === 'metadata') this.#report('private-word', place);
        else this.#toCheck.add(text);
      }
      this.#suspects.delete(word);
    }
  }

  findings(): FileScanFindings {
    const problems = [...this.#problems.values()];
    return {
      result: problems.length > 0 ? 'failed' : 'passed',
      problems,
      labels: this.#labels,
      toCheck: [...this.#toCheck],
    };
  }

  #examine(place: Place, text: string): void {
    for (const reading of decodings(text)) {
      for (const kind of this.#identifiersIn(reading)) this.#report(kind, place);
      const unexplained = letterRuns(reading).filter((word) => !this.#explained.has(word));
      for (const word of unexplained) {
        const places = this.#suspects.get(word) ?? [];
        places.push({ place, text });
        this.#suspects.set(word, places);
      }
      // Ordinary words are valid base64 too, and what they decode to is noise.
      if (reading === text && unexplained.length === 0 && !/\d/.test(text)) return;
    }
  }

  #report(kind: FileScanProblem['kind'], place: Place): void {
    this.#problems.set(`${kind} ${place}`, { kind, place });
  }
}

function parseList(json: string): string[] | undefined {
  try {
    return z.array(z.string()).parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** The keys and strings of a JSON object with their escapes undone, or the value itself if it is anything else. */
function jsonStrings(value: string): string[] {
  const strings: string[] = [];
  try {
    const parsed: unknown = JSON.parse(value, (key, item: unknown) => {
      strings.push(key, typeof item === 'string' ? item : '');
      return item;
    });
    return typeof parsed === 'number' ? [value] : strings;
  } catch {
    return [value];
  }
}
