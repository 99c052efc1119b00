import { compareEntities, type Entity } from '../text/document.ts';
import { Offsets } from '../text/offsets.ts';
import { type Counting, countings } from './countings.ts';
import { BadInput } from './problems.ts';
import type { Adjustment, Draft, Mark } from './reader.ts';

type Spans = [number, number][];

/** How far from its offsets, in code points, a quoted text is looked for. */
const REACH = 40;

const squeeze = (text: string) => text.replace(/\s+/g, ' ').normalize('NFC');
const byStart = (spans: Spans) => spans.toSorted((a, b) => a[0] - b[0]);

function convert(mark: Mark, counting: Counting): Spans | undefined {
  const spans = mark.spans.map((span) => span.map(counting));
  return spans.some((span) => span.includes(undefined)) ? undefined : (spans as Spans);
}

const covered = (text: Offsets, spans: Spans) => spans.map((span) => text.slice(...span)).join(' ');

function fits(text: Offsets, spans: Spans | undefined, quote: string | undefined): boolean {
  if (!spans || quote === undefined) return spans !== undefined;
  const found = covered(text, spans);
  if (found === quote) return true;
  // Editors trim the end of a line, and with it the white space that ends a quote.
  const wanted = squeeze(quote);
  return [found, covered(text, byStart(spans))].some(
    (each) => squeeze(each) === wanted || (squeeze(each) === `${wanted} ` && spans.length > 1),
  );
}

/** Places marks by the counting that the most quotes bear out. With no quotes, the format's own is taken on trust. */
function placeAll(draft: Draft, marks: Mark[], text: Offsets) {
  let best = { placed: [] as (Spans | undefined)[], fitting: -1, recounted: false };
  const quoted = marks.filter((mark) => mark.quote !== undefined).length;
  for (const counting of countings(draft.text, draft.unit ?? 'code-point')) {
    const placed = marks.map((mark) => convert(mark, counting));
    const fitting = marks.filter(
      ({ quote }, i) => quote !== undefined && fits(text, placed[i], quote),
    ).length;
    if (fitting > best.fitting) best = { placed, fitting, recounted: best.fitting >= 0 };
    if (fitting === quoted) break;
  }
  return best;
}

/** Whether at least half of the letter pairs are shared, whatever the case, accents and punctuation. */
function resembles(a: string, b: string): boolean {
  const [first, second] = [a, b].map((each) => {
    const letters = ` ${each.normalize('NFD').replace(/[^\p{L}\p{N}]/gu, '')} `.toLowerCase();
    return new Set(Array.from({ length: letters.length - 1 }, (_, i) => letters.slice(i, i + 2)));
  }) as [Set<string>, Set<string>];
  return 4 * first.intersection(second).size >= first.size + second.size;
}

/** The nearest shift of the spans that gives the quote. */
function findNearby(text: Offsets, spans: Spans, quote: string): Spans | undefined {
  for (let distance = 1; distance <= REACH; distance++) {
    for (const shift of [-distance, distance]) {
      const moved: Spans = spans.map(([start, end]) => [start + shift, end + shift]);
      const inside = moved.every(([start, end]) => start >= 0 && end <= text.length);
      if (inside && covered(text, moved) === quote) return moved;
    }
  }
  return undefined;
}

function toEntity({ label, score, assertion }: Mark, spans: Spans): Entity {
  const fragments: Spans = [];
  for (const [start, end] of byStart(spans)) {
    const last = fragments.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else fragments.push([start, end]);
  }
  return {
    label,
    start: fragments[0]![0],
    end: fragments.at(-1)![1],
    ...(fragments.length > 1 && { fragments }),
    ...(score !== undefined && { score }),
    ...(assertion && { assertion }),
  };
}

/** Checks a note's marks against its text and gives them as entities, adding each repair to `adjustments`. */
export function anchor(draft: Draft, marks: Mark[], adjustments: Adjustment[]): Entity[] {
  const refuse = (mark: Mark, code: string, fault: string) =>
    new BadInput(mark.source ?? draft.source, code, `the entity at ${describe(mark)} ${fault}`);
  const adjust = (mark: Mark, code: string, repair: string) =>
    adjustments.push({
      source: mark.source ?? draft.source,
      code,
      reason: `the entity at ${describe(mark)} ${repair}`,
    });

  for (const mark of marks) {
    for (const [start, end] of mark.spans) {
      if (![start, end].every((offset) => Number.isSafeInteger(offset) && offset >= 0))
        throw refuse(mark, 'bad-span', 'has an offset that is not a whole number from zero up');
      if (start === end) throw refuse(mark, 'empty-span', 'has a width of zero');
      if (start > end) throw refuse(mark, 'bad-span', 'ends before it starts');
    }
  }

  const text = new Offsets(draft.text);
  const { placed, recounted } = placeAll(draft, marks, text);
  if (recounted) {
    const reason =
      'the offsets were counted with other line ends or units, and were moved to fit the quoted text';
    adjustments.push({ source: draft.source, code: 'recounted', reason });
  }

  const settle = (mark: Mark, spans: Spans | undefined): Spans => {
    if (fits(text, spans, mark.quote)) return spans!;
    if (!spans) throw refuse(mark, 'span-outside', 'lies past the end of the text or inside a character');
    const quote = mark.quote!;
    const found = covered(text, spans);
    const moved =
      squeeze(found).trim() === squeeze(quote).trim() ? undefined : findNearby(text, spans, quote);
    if (moved) adjust(mark, 'moved', 'was moved to its quoted text nearby');
    else if (resembles(found, quote))
      adjust(mark, 'quote-differs', 'quotes slightly different text; its offsets were kept');
    else throw refuse(mark, 'quote-mismatch', 'quotes text that is not at its offsets');
    return moved ?? spans;
  };

  const entities = new Map<string, Entity>();
  marks.forEach((mark, index) => {
    const entity = toEntity(mark, settle(mark, placed[index]));
    const key = `${entity.start} ${entity.end} ${entity.fragments?.join() ?? ''} ${entity.label}`;
    if (entities.has(key)) adjust(mark, 'duplicate-span', 'is given twice and was kept once');
    else entities.set(key, entity);
  });
  return [...entities.values()].sort(compareEntities);
}

function describe({ spans }: Mark): string {
  return spans
    .slice(0, 5)
    .map((span) => span.join('-'))
    .join(';');
}
