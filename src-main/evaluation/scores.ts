import type { Entity } from '../text/document.ts';
import { matchExact, matchOverlap, type Unmatched } from './matching.ts';

export interface Counts {
  gold: number;
  predicted: number;
  correct: number;
}

/** Each from 0 to 1; 0 where there is nothing to divide by. */
export interface Score extends Counts {
  precision: number;
  recall: number;
  f1: number;
}

export interface ScoreTable {
  /** From the counts of all labels, pooled. */
  micro: Score;
  /** The mean of the labels' scores. */
  macro: Score;
  /** Every label that is in the gold or the predicted entities. */
  labels: Record<string, Score>;
}

export interface Scores {
  exact: ScoreTable;
  overlap: ScoreTable;
}

/** The entities of one note. */
export interface EntityPair {
  gold: Entity[];
  predicted: Entity[];
}

/** Scores as BRATEval does: one to one, with a discontinuous entity counted by its outer extent. */
export function scoreEntities(pairs: EntityPair[]): Scores {
  return { exact: scoreTable(pairs, matchExact), overlap: scoreTable(pairs, matchOverlap) };
}

function scoreTable(
  pairs: EntityPair[],
  match: (gold: Entity[], predicted: Entity[]) => Unmatched,
): ScoreTable {
  const counts = new Map<string, Counts>();
  const add = (entities: Entity[], count: keyof Counts, step: number): void => {
    for (const { label } of entities) {
      if (!counts.has(label)) counts.set(label, { gold: 0, predicted: 0, correct: 0 });
      counts.get(label)![count] += step;
    }
  };
  for (const { gold, predicted } of pairs) {
    add(gold, 'gold', 1);
    add(predicted, 'predicted', 1);
    add(predicted, 'correct', 1);
    add(match(gold, predicted).spurious, 'correct', -1);
  }

  const labels = [...counts.keys()].sort().map((label) => [label, toScore(counts.get(label)!)] as const);
  const sum = (field: keyof Score): number => labels.reduce((total, [, score]) => total + score[field], 0);
  const mean = (field: keyof Score): number => ratio(sum(field), labels.length);
  const pooled = { gold: sum('gold'), predicted: sum('predicted'), correct: sum('correct') };
  return {
    micro: toScore(pooled),
    macro: { precision: mean('precision'), recall: mean('recall'), f1: mean('f1'), ...pooled },
    labels: Object.fromEntries(labels),
  };
}

function toScore(counts: Counts): Score {
  const { gold, predicted, correct } = counts;
  return {
    precision: ratio(correct, predicted),
    recall: ratio(correct, gold),
    f1: ratio(2 * correct, gold + predicted),
    ...counts,
  };
}

const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
