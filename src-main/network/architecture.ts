import type { Encoder } from './encoder.ts';
import type { Settings } from './settings.ts';
import type { StarterWeights } from './starter.ts';

/** Settings, with what they leave to the training data. */
export interface Architecture {
  settings: Settings;
  labels: string[];
  vocabulary: string[];
  /** The sets of labels that one span can have, as indexes into `labels`. The first is empty. */
  classes: number[][];
  longestSpan: number;
  /** `across labels` lets an entity lie inside one of another label only. */
  overlap: 'none' | 'across labels' | 'nested' | 'any';
  encoder?: Pick<Encoder, 'shape' | 'tokenizer'>;
  /** Where a head reads the starter too. */
  starter?: Pick<StarterWeights, 'types'>;
}

/** Whether two different spans of words may not both be entities. */
export function conflict(
  overlap: Architecture['overlap'],
  [a, b]: [number, number],
  [c, d]: [number, number],
  shareLabel = false,
): boolean {
  if (overlap === 'any' || b < c || d < a || (a === c && b === d)) return false;
  if (overlap === 'none' || (overlap === 'across labels' && shareLabel)) return true;
  return !((a <= c && d <= b) || (c <= a && b <= d));
}
