import { Offsets } from '../text/offsets.ts';
import type { OffsetUnit } from './reader.ts';

/** Turns an offset as some tool counted it into code points; `undefined` past the end or inside a character. */
export type Counting = (offset: number) => number | undefined;

const WIDTHS: Record<OffsetUnit, (codePoint: number) => number> = {
  'code-point': () => 1,
  'utf-16': (codePoint) => (codePoint > 0xffff ? 2 : 1),
  byte: (codePoint) => (codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4),
};

/** `lineEnd` is the width that the tool saw for every line end, if they have been converted since. */
function tabulate(text: string, unit: OffsetUnit, lineEnd?: 1 | 2): Counting {
  const table = new Int32Array(text.length + Buffer.byteLength(text) + 1).fill(-1);
  let [offset, codePoints] = [0, 0];
  for (let index = 0; index < text.length; codePoints++) {
    const codePoint = text.codePointAt(index)!;
    table[offset] = codePoints;
    if (lineEnd && (codePoint === 0x0a || text.startsWith('\r\n', index))) {
      if (codePoint === 0x0d) [index, codePoints] = [index + 1, codePoints + 1];
      offset += lineEnd;
    } else offset += WIDTHS[unit](codePoint);
    index += codePoint > 0xffff ? 2 : 1;
  }
  table[offset] = codePoints;
  return (wanted) => ((table[wanted] ?? -1) < 0 ? undefined : table[wanted]);
}

/**
 * The ways in which offsets into this text may have been counted, the format's own first: in another unit, before the
 * line ends were converted, or with a byte-order mark that has been removed.
 */
export function* countings(text: string, own: OffsetUnit): Generator<Counting> {
  const { length } = new Offsets(text);
  const units = new Set<OffsetUnit>([own, 'code-point']);
  if (length < text.length) units.add('utf-16');
  if (Buffer.byteLength(text) > text.length) units.add('byte');
  const lineEnds = text.includes('\r\n') ? [1 as const] : text.includes('\n') ? [2 as const] : [];

  for (const unit of units) {
    for (const lineEnd of [undefined, ...lineEnds]) {
      const counting: Counting =
        unit === 'code-point' && !lineEnd
          ? (offset) => (offset <= length ? offset : undefined)
          : tabulate(text, unit, lineEnd);
      yield counting;
      const mark = WIDTHS[unit](0xfeff);
      yield (offset) => (offset < mark ? undefined : counting(offset - mark));
    }
  }
}
