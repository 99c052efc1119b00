// A network may have companions: copies of its own layers that read no encoder. Each learns alone, and they vote.
import type { Settings } from './settings.ts';
import type { Tensors } from './tensors.ts';

/** One network of the vote, and its vectors for some words. */
export interface Member<T, Side extends Tensors<T> = Tensors<T>> {
  t: Side;
  encoded: T;
}

/** What begins the names of each companion's weights. */
export const companionsOf = ({ companions }: Settings): string[] =>
  Array.from({ length: companions }, (_, index) => `companion${index + 1}.`);

/** The n-gram table never learns, so all read the same one. */
export const SHARED = 'grams';

/** Which argument of a method names a weight. */
const NAME_AT: Record<string | symbol, number> = { weight: 0, linear: 1, layerNorm: 1, biLstm: 1 };

/** The same tensors, for layers that are to find a companion's weights under their usual names. */
export function asCompanion<Side extends object>(t: Side, prefix: string): Side {
  return new Proxy(t, {
    get(target, key) {
      const value: unknown = Reflect.get(target, key);
      if (typeof value !== 'function') return value;
      const rename = (argument: unknown, at: number): unknown =>
        at === NAME_AT[key] && argument !== SHARED ? prefix + String(argument) : argument;
      return (...all: unknown[]): unknown => value.apply(target, all.map(rename));
    },
  });
}

/** The mean of the members' probabilities. The first has as much say as all its companions together. */
export function vote<T>(members: Member<T>[], logits: (member: Member<T>) => T): T {
  const { t } = members[0]!;
  const [first, ...others] = members.map((member) => t.softmax(logits(member)));
  if (others.length === 0) return first!;
  return others.reduce(
    (sum, one) => t.add(sum, t.mul(one, t.scalar(0.5 / others.length))),
    t.mul(first!, t.scalar(0.5)),
  );
}
