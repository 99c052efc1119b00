// A model reads a few sentences at a time, so it cannot know what a note has said that an abbreviation stands for.
// docs/student-file.md specifies this step for other programs.
import { compareEntities, type Entity } from './document.ts';
import { splitWords, wordsOfSpan, type SpacedWord } from './words.ts';

/** `A-T` is three words, and `SCA3` two. */
const MOST_WORDS = 5;
/** It has a capital after its first character, or a capital and then a digit. */
const SHORT_FORM = /^(?=.+\p{Lu}|\p{Lu}.*\p{Nd})\p{L}[\p{L}\p{Nd}/-]{0,8}[\p{L}\p{Nd}]$/u;
const CLOSING = [')', ',', ';'];
const ALPHANUMERIC = /^[\p{L}\p{Nd}]/u;

/** The text of the words from `first` on, as far as they touch: of the first alone, then of two, and so on. */
function runsFrom(words: SpacedWord[], first: number): string[] {
  const runs: string[] = [];
  for (const { text, gap } of words.slice(first, first + MOST_WORDS)) {
    if (gap && runs.length > 0) break;
    runs.push((runs.at(-1) ?? '') + text);
  }
  return runs;
}

/** The short form in the bracket after an entity, if the entity can be its long form. */
function definedBy(words: SpacedWord[], entity: Entity): string | undefined {
  const [first, last] = wordsOfSpan(words, entity);
  if (words[last + 1]?.text !== '(') return undefined;
  const short = runsFrom(words, last + 2).find((_, at) => CLOSING.includes(words[last + 3 + at]?.text ?? ''));
  if (!short || !SHORT_FORM.test(short)) return undefined;
  const long = words.slice(first, last + 1).map(({ text }) => text.toLowerCase());
  // In any order, for "myotonic dystrophy (DM)" and for French terms under their English abbreviations.
  const capitals = short.match(/\p{Lu}/gu)!.map((capital) => capital.toLowerCase());
  const isSpelt = capitals.every((letter) => long.some((word) => word.includes(letter)));
  return isSpelt && long.some((word) => word.startsWith(capitals[0]!)) ? short : undefined;
}

/**
 * With "heart failure" found in "heart failure (HF)", each "HF" that no entity touches becomes one like it.
 * `entities` are in order, and lie on whole words.
 */
export function withShortForms(text: string, entities: Entity[]): Entity[] {
  if (entities.length === 0 || !text.includes('(')) return entities;
  const words = splitWords(text);
  const defined = new Map<string, Entity>();
  const taken = new Uint8Array(words.length);
  for (const entity of entities) {
    const short = definedBy(words, entity);
    if (short && !defined.has(short)) defined.set(short, entity);
    const [first, last] = wordsOfSpan(words, entity);
    taken.fill(1, first, last + 1);
  }
  if (defined.size === 0) return entities;

  const isGlued = (at: number): boolean =>
    words[at]?.gap === '' && [at - 1, at].every((side) => ALPHANUMERIC.test(words[side]?.text ?? ''));
  const added: Entity[] = [];
  for (let first = 0; first < words.length; first++) {
    if (isGlued(first)) continue;
    const runs = runsFrom(words, first);
    const extra = runs.findLastIndex((run, at) => defined.has(run) && !isGlued(first + at + 1));
    const last = first + extra;
    if (extra < 0 || taken.subarray(first, last + 1).includes(1)) continue;
    added.push({ ...defined.get(runs[extra]!)!, start: words[first]!.start, end: words[last]!.end });
    first = last;
  }
  return [...entities, ...added].sort(compareEntities);
}
