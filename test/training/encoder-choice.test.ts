import { expect, test } from 'vitest';
import { encoderChoice } from '../../src-renderer/training/encoder-choice.ts';

const offered = [
  { name: 'foreign', bundled: true, isDefault: false, shape: { layers: 6 } },
  { name: 'usual', bundled: true, isDefault: true, shape: { layers: 6 } },
  { name: 'deep', bundled: true, isDefault: false, shape: { layers: 12 } },
  { name: 'own', bundled: false, isDefault: false, shape: { layers: 12 } },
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
