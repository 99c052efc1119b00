import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareEntities } from '../../src-main/text/document.ts';
import { Offsets } from '../../src-main/text/offsets.ts';
import { withShortForms } from '../../src-main/text/short-forms.ts';
import { jumbledNotes, unmarked } from './short-forms.ts';

function added(marked) {
  const { text, entities } = unmarked(marked);
  return withShortForms(text, entities)
    .filter((entity) => !entities.includes(entity))
    .map(({ label, start, end }) => `${label} ${new Offsets(text).slice(start, end)} ${start}`);
}

test.each([
  ['HF? 😷 [Heart failure] (HF). Her HF is worse.', ['A HF 0', 'A HF 21', 'A HF 30']],
  ['[ataxia-telangiectasia] (A-T; rare), an A-T-like case', ['A A-T 23', 'A A-T 38']],
  ['[spinocerebellar ataxia] (SCA3): SCA3, SCA31, SCA', ['A SCA3 24', 'A SCA3 31']],
  ['[myotonic dystrophy] (DM)', ['A DM 20']],
  ['[œdème aigu]\n(ŒA)', ['A ŒA 12']],
  ['[hay fever] (HF), [heart failure] (HF)', ['A HF 11', 'A HF 31']],
  ['[heart failure] ([HF]), [acute HF], HF', ['A HF 30']],
  ['[heart failure] (HF): CHF, HFs, HF2, hf, H F', ['A HF 15']],
])('in “%s”, the abbreviation is found', (marked, expected) => {
  expect(added(marked)).toEqual(expected);
});

test.each([
  'heart failure (HF), [fever], HF',
  'congenital [adrenal hyperplasia] (CAH)',
  '[morphine] (IV), then IV fluids',
  '[amlodipine] (PO)',
  '[pain] (Pain)',
  '[pain] (P)',
  '[heart failure] (HF was ruled out)',
  '[heart failure] (HF',
  '[heart failure] (',
  '[heart failure], HF',
])('“%s” defines none', (marked) => {
  expect(added(marked)).toEqual([]);
});

test('it keeps each entity, and adds only defined wordings that overlap nothing', async () => {
  let count = 0;
  const holds = ({ text, entities }) => {
    const all = withShortForms(text, entities);
    expect(all.filter((entity) => entities.includes(entity))).toEqual(entities);
    expect(all).toEqual(all.toSorted(compareEntities));
    expect(all.every(({ start }, at) => start >= (all[at - 1]?.end ?? 0))).toBe(true);
    const offsets = new Offsets(text);
    for (const { label, score, start, end } of all.filter((entity) => !entities.includes(entity))) {
      const long = entities.find((entity) => entity.label === label);
      const bracket = offsets.slice(long.end, offsets.length).trimStart();
      expect(bracket.startsWith(`(${offsets.slice(start, end)}`)).toBe(true);
      expect(score).toBe(long.score);
      count++;
    }
  };
  await fc.assert(fc.property(jumbledNotes, holds), { seed: 1, numRuns: 300 });
  expect(count).toBeGreaterThan(100);
});
