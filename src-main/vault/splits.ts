import { SPLITS, type Split } from '../text/document.ts';
import type { Vault } from './database.ts';
import { countNotes } from './notes.ts';

const SHARES: Record<Split, number> = { train: 0.7, dev: 0.15, test: 0.15 };

/**
 * Deals notes to whichever split is furthest below its share. Unlike a hash, this leaves no split empty by chance in
 * a small vault. Annotated notes are counted apart from the others, since only they train and score.
 */
export class SplitDealer {
  readonly #counts;

  constructor(vault: Vault) {
    this.#counts = countNotes(vault).splits;
  }

  /** Counts one more note, in `fixed` if its split is already settled. */
  deal(status: 'done' | 'unannotated', fixed?: Split): Split {
    const total = SPLITS.reduce((sum, split) => sum + this.#counts[split][status], 1);
    const shortfall = (split: Split): number => SHARES[split] * total - this.#counts[split][status];
    const split =
      fixed ?? SPLITS.reduce((best, other) => (shortfall(other) > shortfall(best) ? other : best));
    this.#counts[split][status]++;
    return split;
  }
}
