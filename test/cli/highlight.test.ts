import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { highlight } from '../../src-main/cli/highlight.ts';

test('shows nested and absent entities, by code point', () => {
  const entities = [
    { label: 'Anatomy', start: 5, end: 10 },
    { label: 'Symptom', start: 5, end: 15, assertion: 'absent' },
  ];
  expect(stripVTControlCharacters(highlight('😷 No chest pain', entities))).toBe(
    '😷 No [[chest ANATOMY] pain SYMPTOM, absent]',
  );
});
