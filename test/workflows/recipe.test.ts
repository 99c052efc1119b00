import { expect, test } from 'vitest';
import { resolveSettings } from '../../src-main/network/presets.ts';
import { recipeOf } from '../../src-main/workflows/training/recipe.ts';

test.each([
  ['teacher', { masked: 0, swapped: 0, smoothing: 0, layerDecay: 1 }],
  ['student', { abbreviations: false, silverWords: 0 }],
])('a %s from before a setting existed is trained again without it', (kind, off) => {
  const today = resolveSettings('best', kind);
  const settings = Object.fromEntries(Object.entries(today).filter(([key]) => !(key in off)));
  expect(today).not.toMatchObject(off);
  expect(recipeOf({ kind, preset: 'best', seed: 3, settings })).toEqual({
    preset: 'best',
    seed: 3,
    settings: { ...settings, ...off },
  });
});
