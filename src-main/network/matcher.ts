// The decoder of Bannour et al. 2022: a BIOUL tagger for each label finds boundaries, and a matcher pairs them.
import type { Tensors } from './tensors.ts';

/** Outside, beginning, inside, last, and a unit of one word. */
export const BIOUL = { O: 0, B: 1, I: 2, L: 3, U: 4 } as const;
export const BIOUL_TAGS = 5;

/** Far below any score, yet its exponential is still a float. */
const ILLEGAL = -60;
/** What may follow O, B, I, L and U; then what may start a sentence, and end one. A label may lie inside itself. */
const LEGAL = ['OBU', 'BILU', 'BILU', 'OBILU', 'OBILU', 'OBU', 'OLU'];

/** The fixed transitions of every label's CRF. */
export const legalMoves = (): Float32Array =>
  Float32Array.from(
    LEGAL.flatMap((tags) => Object.keys(BIOUL).map((tag) => (tags.includes(tag) ? 0 : ILLEGAL))),
  );

/** [words * labels, 5]. A cell is a word with a label: `word * labels + label`. */
export function bioulScores<T>(t: Tensors<T>, encoded: T): T {
  return t.reshape(t.linear(encoded, 'bioul'), [-1, BIOUL_TAGS]);
}

/** [pairs]: the logit that an entity starts at the cell in `firsts` and ends at the one in `lasts`. */
export function matchLogits<T>(t: Tensors<T>, width: number, encoded: T, firsts: T, lasts: T): T {
  const [starts, ends] = ['starts', 'ends'].map((name) =>
    t.reshape(t.linear(encoded, name), [-1, width]),
  ) as [T, T];
  const products = t.fused
    ? t.fused.pairProducts(starts, ends, firsts, lasts)
    : t.sum(t.mul(t.gather(starts, firsts), t.gather(ends, lasts)), 1);
  return t.add(t.mul(products, t.scalar(width ** -0.5)), t.weight('match.bias'));
}
