import { Random } from '../runtime/random.ts';
import { firstCharacters } from '../text/first-characters.ts';

/** Scored after every epoch, so no more than this much of the dev text. */
const MOST_CHARACTERS = { plain: 300_000, withEncoder: 25_000 };

/** The documents that score every epoch. Drawn at random, since notes are often imported one kind after another. */
export function devSample<D extends { text: string }>(dev: D[], withEncoder: boolean): D[] {
  const most = MOST_CHARACTERS[withEncoder ? 'withEncoder' : 'plain'];
  return firstCharacters(new Random('dev sample').shuffled(dev), most, ({ text }) => text);
}
