import { findMistakes, type MistakeKind } from '../../src-main/evaluation/mistakes.ts';
import type { Asserted } from '../../src-main/text/assertion.ts';
import type { Entity, Span } from '../../src-main/text/document.ts';
import { entityKey } from '../../src-main/text/mentions.ts';

/** An entity as the reader shows it. */
export interface Mark extends Asserted {
  key: string;
  entity: Entity;
  /** Drawn in dashes: a suggestion, or the second side of a comparison. */
  tentative: boolean;
  /** In a comparison: whose entity it is, and how the other side differs. */
  difference?: { side: string; other: string; kind: MistakeKind };
}

export type AssertionOf = (span: Span) => Asserted;

export function toMark(entity: Entity, assertionOf: AssertionOf, tentative = false): Mark {
  const asserted = entity.assertion ? { assertion: entity.assertion } : assertionOf(entity);
  return { key: `${tentative ? '?' : ''}${entityKey(entity)}`, entity, tentative, ...asserted };
}

export interface Side {
  name: string;
  entities: Entity[];
}

/** The entities on which two layers disagree. */
export function differenceMarks(first: Side, second: Side, assertionOf: AssertionOf): Mark[] {
  return findMistakes({ gold: first.entities, predicted: second.entities }).flatMap(
    ({ kind, gold, predicted }) =>
      [
        gold && { ...toMark(gold, assertionOf), difference: { side: first.name, other: second.name, kind } },
        predicted && {
          ...toMark(predicted, assertionOf, true),
          difference: { side: second.name, other: first.name, kind },
        },
      ].filter((mark) => mark !== undefined),
  );
}
