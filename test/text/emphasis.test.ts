import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { copiesOfSentences } from '../../src-main/text/emphasis.ts';
import { splitWindows } from '../../src-main/text/sentences.ts';
import { Variations } from '../../src-main/text/variations.ts';
import { splitWords } from '../../src-main/text/words.ts';

function labelled(text) {
  const entities = splitWords(text)
    .filter((word) => /^(fever|gout)$/i.test(word.text))
    .map(({ start, end }) => ({ label: 'Sign', start, end }));
  return { text, entities };
}

test('a rare entity is worth more than a common one, in any document and case, and that more than none', () => {
  const texts = ['😀 had tea. She had gout. She had fever.', 'He had FEVER. He had Fever. He had fever.'];
  const [[none, rare, common], others] = copiesOfSentences(texts.map(labelled));
  expect(rare / none).toBeCloseTo(21);
  expect(common / none).toBeCloseTo(11);
  expect(others).toEqual([common, common, common]);
  expect(none + rare + 4 * common).toBeCloseTo(6);
});

test('no sentence is taken more than twelve times', () => {
  const copies = copiesOfSentences([labelled(`She had gout. ${'She had tea. '.repeat(200)}`)]);
  expect(Math.max(...copies[0])).toBe(12);
});

test('any silver gives each sentence a number of copies, and no more words than there were', async () => {
  const word = fc.oneof(
    fc.constantFrom('fever', 'gout', '.', 'She', '\n\n'),
    fc.string({ unit: 'grapheme' }),
  );
  const text = fc.array(word, { maxLength: 40 }).map((words) => words.join(' '));
  await fc.assert(
    fc.property(fc.array(text), (texts) => {
      const lengths = texts.flatMap((each) =>
        splitWindows(splitWords(each)).map(({ ownFrom, ownTo }) => ownTo - ownFrom),
      );
      const copies = copiesOfSentences(texts.map(labelled)).flat();
      expect(copies.map((each) => each > 0)).toEqual(lengths.map(() => true));
      expect(copies.reduce((sum, each, at) => sum + (each - 1) * lengths[at], 0)).toBeLessThan(1e-6);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a variation takes each sentence as often as it is told, on average', () => {
  const text = 'No 1. No 2. No 3.'.replaceAll('. ', '.\n\n');
  const variations = new Variations([text]);
  const sentences = Array.from({ length: 400 }, (_, round) => variations.of(text, round, [0, 0.25, 2]))
    .join('\n\n')
    .split('\n\n');
  // Some are cut to headings, and lose their number.
  const [never, sometimes, twice] = ['1', '2', '3'].map(
    (number) => sentences.filter((sentence) => sentence.includes(number)).length,
  );
  expect(never).toBe(0);
  expect(sometimes / twice).toBeCloseTo(0.125, 1);
  expect(sentences.length / 400).toBeCloseTo(2.25, 1);
});
