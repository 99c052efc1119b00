// A teacher that meets the same entities at every epoch learns them by heart. Swapping some makes it read the sentence.
import type { Annotated } from '../onnx/tagger.ts';
import type { Random } from '../runtime/random.ts';
import type { Entity } from '../text/document.ts';
import { countLeading, Offsets } from '../text/offsets.ts';

/** Those in one piece and on one line that overlap no other, from left to right. */
function swappable({ entities = [] }: Annotated, offsets: Offsets): Entity[] {
  const sorted = entities.toSorted((a, b) => a.start - b.start);
  let reached = 0;
  return sorted.filter(({ start, end, fragments }, at) => {
    const isAlone = start >= reached && end <= (sorted[at + 1]?.start ?? Infinity);
    reached = Math.max(reached, end);
    return isAlone && !fragments && !/[\r\n]/.test(offsets.slice(start, end));
  });
}

/** For each label, each distinct wording once, so that rare ones are drawn as often as common ones. */
function wordingsOf(documents: Annotated[]): Map<string, string[]> {
  const found = documents.flatMap((document) => {
    const offsets = new Offsets(document.text);
    return swappable(document, offsets).map(({ label, start, end }) => ({
      label,
      wording: offsets.slice(start, end),
    }));
  });
  return new Map(
    Array.from(
      Map.groupBy(found, ({ label }) => label),
      ([label, all]) => [label, [...new Set(all.map(({ wording }) => wording))]],
    ),
  );
}

/** `choose` is asked once for each wording of a label, so the document stays consistent. */
function reworded(document: Annotated, choose: (label: string, wording: string) => string): Annotated {
  const offsets = new Offsets(document.text);
  const chosen = new Map<string, string>();
  const parts: string[] = [];
  /** From each of these places on, the text has moved by so much. */
  const moves = [{ from: 0, by: 0 }];
  for (const { label, start, end } of swappable(document, offsets)) {
    const wording = offsets.slice(start, end);
    const key = JSON.stringify([label, wording]);
    const other = chosen.get(key) ?? choose(label, wording);
    chosen.set(key, other);
    const { from, by } = moves.at(-1)!;
    parts.push(offsets.slice(from, start), other);
    moves.push({ from: end, by: by + new Offsets(other).length - (end - start) });
  }
  parts.push(offsets.slice(moves.at(-1)!.from, offsets.length));
  const moved = (place: number): number =>
    place + moves[countLeading(moves.length, (at) => moves[at]!.from <= place) - 1]!.by;
  return {
    text: parts.join(''),
    entities: document.entities?.map(({ label, start, end, fragments }) => ({
      label,
      start: moved(start),
      end: moved(end),
      ...(fragments && { fragments: fragments.map(([from, to]) => [moved(from), moved(to)]) }),
    })),
  };
}

/** The documents, each with a share of its entities' wordings replaced by others of the same label. */
export function swapEntities(documents: Annotated[], share: number, random: Random): Annotated[] {
  const wordings = wordingsOf(documents);
  return documents.map((document) =>
    reworded(document, (label, wording) =>
      random.next() < share ? random.pick(wordings.get(label)!) : wording,
    ),
  );
}
