// Texts with their entities in square brackets, for both readers' abbreviations.
import * as fc from 'fast-check';

/** The first mark gives the label `A` and the score 0.9, the second `B` and 0.8, and so on. */
export function unmarked(marked) {
  let text = '';
  const entities = [];
  for (const [at, part] of marked.split(/[[\]]/).entries()) {
    const start = [...text].length;
    text += part;
    const index = entities.length;
    if (at % 2)
      entities.push({
        label: String.fromCharCode(65 + index),
        start,
        end: [...text].length,
        score: Math.max(9 - index, 1) / 10,
      });
  }
  return { text, entities };
}

const PARTS = [
  '[heart failure] (HF)',
  '[hay fever](HF;',
  '[ataxia-telangiectasia] (A-T)',
  '[type 1 ataxia] (A1,',
  '[œdème aigu] (ŒA)',
  '[ataxie] (A-T-A)',
  'heart failure (HF)',
  '[fever] (',
  '[fever]',
  '[HF]',
  'HF',
  'HFs',
  'HF2',
  '2HF',
  'HF/A-T',
  'A-T-A-T',
  'A - T',
  'A1',
  'A12',
  'ŒA',
  'hf',
  '😷',
  '(',
  ')',
  '-',
];

export const jumbledNotes = fc
  .array(fc.tuple(fc.constantFrom(...PARTS), fc.constantFrom(' ', ', ', '\n', '-', '😷', '/')), {
    maxLength: 14,
  })
  .map((parts) => unmarked(parts.flat().join('')));
