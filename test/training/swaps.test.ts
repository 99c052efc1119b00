import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src-main/runtime/random.ts';
import { Offsets } from '../../src-main/text/offsets.ts';
import { swapEntities } from '../../src-main/training/swaps.ts';

/** From parts that are plain text or `[label, wording]`. */
function documentOf(parts) {
  let text = '';
  const entities = [];
  for (const part of parts) {
    const start = [...text].length;
    text += Array.isArray(part) ? part[1] : part;
    if (Array.isArray(part)) entities.push({ label: part[0], start, end: [...text].length });
  }
  return { text, entities };
}

const wordings = ({ text, entities }) =>
  entities.map(({ start, end }) => new Offsets(text).slice(start, end));
const between = ({ text, entities }) =>
  [0, ...entities.map(({ end }) => end)].map((from, at) =>
    [...text].slice(from, entities[at]?.start).join(''),
  );

test('each entity takes a wording of its label, the same throughout a note, and all else stays', async () => {
  const wording = fc.string({ unit: fc.constantFrom('a', 'é', '𝛽', ' '), minLength: 1, maxLength: 3 });
  const part = fc.oneof(fc.string({ unit: 'grapheme' }), fc.tuple(fc.constantFrom('A', 'B'), wording));
  const property = fc.property(fc.array(fc.array(part)), fc.nat(), (all, seed) => {
    const documents = all.map(documentOf);
    const known = new Set(all.flat().filter(Array.isArray).map(String));
    for (const [at, swapped] of swapEntities(documents, 0.5, new Random(seed)).entries()) {
      expect(between(swapped)).toEqual(between(documents[at]));
      const labels = documents[at].entities.map(({ label }) => label);
      expect(swapped.entities.map(({ label }) => label)).toEqual(labels);
      const [before, after] = [documents[at], swapped].map((each) =>
        wordings(each).map((text, index) => `${labels[index]},${text}`),
      );
      for (const [index, now] of after.entries()) {
        expect(known).toContain(now);
        expect(now).toBe(after[before.indexOf(before[index])]);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('about the share that is asked for changes', () => {
  const document = documentOf(Array.from({ length: 2000 }, (_, at) => [['Drug', `d${at}`], ' ']).flat());
  const [swapped] = swapEntities([document], 0.2, new Random(1));
  expect(wordings(swapped).filter((text, at) => text !== `d${at}`).length / 2000).toBeCloseTo(0.2, 1);
});

test('nested, discontinuous and wrapped entities move, and neither change nor lend their words', () => {
  const entities = [
    { label: 'Sign', start: 0, end: 1 },
    { label: 'Sign', start: 3, end: 13 },
    { label: 'Site', start: 3, end: 8 },
    {
      label: 'Sign',
      start: 15,
      end: 27,
      fragments: [
        [15, 18],
        [24, 27],
      ],
    },
    { label: 'Sign', start: 29, end: 38 },
  ];
  const note = { text: 'x, chest pain, red left eye, dry\ncough', entities };
  const results = Array.from({ length: 20 }, (_, seed) =>
    swapEntities([note, documentOf([['Sign', 'fever']])], 0.95, new Random(seed)),
  );
  expect(new Set(results.flat().map((each) => wordings(each)[0]))).toEqual(new Set(['x', 'fever']));
  const [swapped] = results.find(([first]) => first.text.startsWith('fever'));
  expect(wordings(swapped)).toEqual(['fever', 'chest pain', 'chest', 'red left eye', 'dry\ncough']);
  expect(swapped.entities[3].fragments).toEqual([
    [19, 22],
    [28, 31],
  ]);
});
