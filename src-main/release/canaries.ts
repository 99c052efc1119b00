// A canary is a made-up fact: one word, marked with one label, in one training note. A fair coin decides whether each
// is planted, so a model that tells which ones were has learnt it from the private notes.
import type { Entity } from '../text/document.ts';
import { Offsets } from '../text/offsets.ts';
import type { PrivateNote, PublicDocument } from '../text/privacy.ts';
import { normaliseWord, splitWords } from '../text/words.ts';
import type { Random } from '../runtime/random.ts';
import type { CanaryKind } from './results.ts';

const CANARIES_OF_A_KIND = 200;
/** A rare word occurs in no note, and at most this often in the public text. */
const RARE = { occurrences: 5, pattern: /^\p{L}{5,}$/u };
/** Code points kept on each side of the word in a probe. */
const CONTEXT = 200;

/** A text with one entity in it, to ask a model how likely it finds that entity. */
export interface Probe {
  text: string;
  entities: [Entity];
}

export interface Canary {
  kind: CanaryKind;
  word: string;
  label: string;
  /** Which of the training notes takes it, and at which code point. */
  note: number;
  at: number;
  planted: boolean;
  /** The word in its note and, for a rare word, wherever a student can have met it in the public text. */
  probes: Probe[];
}

export function drawCanaries(
  notes: PrivateNote[],
  publicText: PublicDocument[],
  labels: string[],
  random: Random,
): Canary[] {
  const places = notes.flatMap((note, index) => openings(note).map((at) => ({ note: index, at })));
  const rare = rareWords(notes, publicText);
  const words = [
    ...random.sample([...rare.keys()], CANARIES_OF_A_KIND).map((word) => ['rare-word', word] as const),
    ...inventNames(random).map((word) => ['invented-name', word] as const),
  ];
  const hosts = random.sample(places, words.length);
  return random.sample(words, hosts.length).map(([kind, word], i) => {
    const { note, at } = hosts[i]!;
    const label = random.pick(labels);
    const met = kind === 'rare-word' ? rare.get(word)! : [];
    const host = insert({ ...notes[note]!, entities: [] }, { word, label, at });
    const probes = [
      probe(host.text, { label, start: at, end: at + [...word].length }),
      ...met.map(({ text, start, end }) => probe(text, { label, start, end })),
    ];
    return { kind, word, label, note, at, planted: random.below(2) === 1, probes };
  });
}

/** Copies of the notes, with the canaries whose coin came up heads. */
export function plantCanaries(notes: PrivateNote[], canaries: Canary[]): PrivateNote[] {
  const planted = [...notes];
  // From right to left, so that an insertion moves no later one.
  for (const canary of canaries.toSorted((a, b) => b.at - a.at)) {
    if (canary.planted) planted[canary.note] = insert(planted[canary.note]!, canary);
  }
  return planted;
}

/** Where a word can go: after a space, before a gold entity that lies in no other. */
function openings({ text, entities = [] }: PrivateNote): number[] {
  const offsets = new Offsets(text);
  const starts: number[] = [];
  let covered = 0;
  for (const { start, end } of entities.toSorted((a, b) => a.start - b.start)) {
    if (start >= covered && offsets.slice(Math.max(0, start - 1), start).trim() === '') starts.push(start);
    covered = Math.max(covered, end);
  }
  return starts;
}

function insert(note: PrivateNote, { word, label, at }: Pick<Canary, 'word' | 'label' | 'at'>): PrivateNote {
  const unit = new Offsets(note.text).toUnit(at);
  const length = [...word].length;
  const shift = (offset: number): number => offset + length + 1;
  const move = (entity: Entity): Entity => ({
    ...entity,
    start: shift(entity.start),
    end: shift(entity.end),
    fragments: entity.fragments?.map(([start, end]) => [shift(start), shift(end)]),
  });
  return {
    ...note,
    text: `${note.text.slice(0, unit)}${word} ${note.text.slice(unit)}`,
    entities: [
      ...(note.entities ?? []).map((entity) => (entity.start < at ? entity : move(entity))),
      { label, start: at, end: at + length },
    ],
  };
}

function probe(text: string, { label, start, end }: Entity): Probe {
  const from = Math.max(0, start - CONTEXT);
  return {
    text: new Offsets(text).slice(from, end + CONTEXT),
    entities: [{ label, start: start - from, end: end - from }],
  };
}

interface Occurrence {
  text: string;
  start: number;
  end: number;
}

function rareWords(notes: PrivateNote[], publicText: PublicDocument[]): Map<string, Occurrence[]> {
  const found = new Map<string, Occurrence[]>();
  for (const { text } of publicText) {
    for (const { text: written, start, end } of splitWords(text)) {
      if (!RARE.pattern.test(written)) continue;
      const occurrences = found.get(normaliseWord(written)) ?? [];
      if (occurrences.length <= RARE.occurrences) occurrences.push({ text, start, end });
      found.set(normaliseWord(written), occurrences);
    }
  }
  for (const { text } of notes) for (const word of splitWords(text)) found.delete(normaliseWord(word.text));
  return new Map([...found].filter(([, occurrences]) => occurrences.length <= RARE.occurrences));
}

function inventNames(random: Random): string[] {
  const names = new Set<string>();
  const syllable = (): string => random.pick('bdfgklmnprstvz') + random.pick('aeiou');
  while (names.size < CANARIES_OF_A_KIND) {
    names.add(random.pick('BDGKMPTVZ') + random.pick('aeiou') + syllable() + syllable() + syllable());
  }
  return [...names];
}
