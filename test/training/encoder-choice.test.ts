import { expect, test } from 'vitest';
import { encoderChoice } from '../../src-renderer/training/encoder-choice.ts';

const offered = [
  { name: 'foreign', isDefault: false, isDeepest: false },
  { name: 'usual', isDefault: true, isDeepest: false },
  { name: 'deep', isDefault: false, isDeepest: true },
  { name: 'own', isDefault: false, isDeepest: false },
];

test.each([
  ['best', { advised: 'deep' }, 'teacher.encoder=deep'],
  ['best', { advised: 'usual', picked: 'deep' }, 'teacher.encoder=deep'],
  ['best', { advised: 'own' }, 'encoder=own'],
  ['best', { advised: 'deep', picked: 'foreign' }, 'encoder=foreign'],
  ['fast', { advised: 'deep' }, 'encoder=usual'],
  ['fast', { advised: 'deep', picked: 'deep' }, 'encoder=deep'],
  ['protected', {}, 'encoder=usual'],
])('the window gives a %s teacher with %j the setting %s', (preset, choices, setting) => {
  expect(encoderChoice(offered, preset, choices)).toEqual({ name: setting.split('=')[1], setting });
});

test('where the default is the deepest too, a student may have it', () => {
  const one = [{ name: 'only', isDefault: true, isDeepest: true }];
  expect(encoderChoice(one, 'best', { advised: 'only' }).setting).toBe('encoder=only');
});
