import type { Span } from './document.ts';
import { Offsets } from './offsets.ts';

export interface Word extends Span {
  text: string;
}

/** A run of letters, a run of digits, or one visible mark; each keeps its combining accents. */
export const WORD_PATTERN = String.raw`\p{L}[\p{L}\p{M}]*|\p{Nd}+|[^\p{Z}\p{Cc}\p{Cf}]\p{M}*`;
const WORD = new RegExp(WORD_PATTERN, 'gu');

export function splitWords(text: string): Word[] {
  const offsets = new Offsets(text);
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    words.push({
      text: match[0],
      start: offsets.toCodePoint(match.index),
      end: offsets.toCodePoint(WORD.lastIndex),
    });
  }
  return words;
}

/** The form under which a vocabulary knows a word: composed, in lower case, with every digit as 0. */
export function normaliseWord(word: string): string {
  return word
    .normalize('NFC')
    .toLowerCase()
    .replace(/\p{Nd}/gu, '0');
}
