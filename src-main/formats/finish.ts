import type { Document } from '../text/document.ts';
import { anchor } from './anchor.ts';
import { LIMITS } from './limits.ts';
import type { ReadChoices } from './options.ts';
import { BadInput } from './problems.ts';
import type { Adjustment, Draft, Mark } from './reader.ts';

const count = (number: number) => number.toLocaleString('en');

function relabel(draft: Draft, marks: Mark[], labelMap: ReadChoices['labelMap'] = {}): Mark[] {
  return marks.flatMap((mark) => {
    const stated = mark.label.trim().toWellFormed();
    const label = Object.hasOwn(labelMap, stated) ? labelMap[stated] : stated;
    if (typeof label !== 'string') return [];
    if (label && label.length <= LIMITS.labelLength) return [{ ...mark, label }];
    const reason = `a label must have from 1 to ${LIMITS.labelLength} characters`;
    throw new BadInput(mark.source ?? draft.source, 'bad-label', reason);
  });
}

/** The checks that every format shares, which turn a draft into a document. */
export function finish(
  draft: Draft,
  id: string,
  { labelMap }: ReadChoices,
): { document: Document; adjustments: Adjustment[] } {
  const { source, text, marks, patient, date } = draft;
  const limit = (size: number, most: number, what: string) => {
    if (size > most) throw new BadInput(source, 'too-large', `${what} than the limit of ${count(most)}`);
  };
  limit(text.length, LIMITS.noteLength, 'the note has more characters');
  limit(marks?.length ?? 0, LIMITS.entitiesPerNote, 'the note has more entities');
  limit(Math.max(id.length, patient?.length ?? 0), LIMITS.idLength, 'an id has more characters');

  const adjustments = [...(draft.adjustments ?? [])];
  const document: Document = {
    id: id.toWellFormed(),
    // Half a surrogate pair cannot be stored as UTF-8. Its replacement has the same width.
    text: text.toWellFormed(),
    ...(marks && { entities: anchor(draft, relabel(draft, marks, labelMap), adjustments) }),
    ...(patient && { patient }),
    ...(date && { date }),
  };
  return { document, adjustments };
}
