import { createHash } from 'node:crypto';

/** Draws that are independent of any data, and the same for the same seed. */
export class Draws {
  readonly #seed: string;
  #count = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return createHash('sha256').update(`${this.#seed}:${this.#count++}`).digest().readUIntBE(0, 6) % limit;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)]!;
  }

  /** At most `count` of the items, in random order. */
  sample<T>(items: T[], count: number): T[] {
    const left = [...items];
    return Array.from({ length: Math.min(count, items.length) }, () => {
      const position = this.below(left.length);
      const chosen = left[position]!;
      left[position] = left.at(-1)!;
      left.pop();
      return chosen;
    });
  }
}
