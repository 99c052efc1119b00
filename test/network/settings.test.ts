import { expect, test } from 'vitest';
import { inWords } from '../../src-main/messages/catalogue.ts';
import { distinctSettings, resolveSettings } from '../../src-main/network/presets.ts';
import { chooseRecipe } from '../../src-main/workflows/training/recipe.ts';

function refusal(preset, setting) {
  try {
    resolveSettings(preset, 'teacher', [setting]);
  } catch (error) {
    return error;
  }
}

test.each([
  ['fast', 'epochs=many', 'It must be a number.', 'Il faut un nombre.'],
  ['fast', 'epochs=1.5', 'It must be a whole number.', 'Il faut un nombre entier.'],
  ['fast', 'epochs=-1', 'It must be at least 0.', 'Il doit valoir au moins 0.'],
  ['fast', 'dropout=1', 'It must be at most 0.95.', 'Il doit valoir au plus 0,95.'],
  ['fast', 'rate=0', 'It must be more than 0.', 'Il doit valoir plus de 0.'],
  ['fast', 'crf=perhaps', 'It must be true or false.', 'Il faut true ou false.'],
  ['fast', 'optimiser=lion', 'Choose from adam, sgd.', 'Choisissez parmi adam, sgd.'],
  ['fast', 'threshold=0.99', 'It goes from 0.05 to 0.95.', 'Il va de 0.05 à 0.95.'],
  ['bannour2022', 'threshold=0', 'It goes from 0.05 to 0.95.', 'Il va de 0.05 à 0.95.'],
  ['protected', 'tunedLayers=2', 'leaves its encoder as it is.', 'laisse son encodeur tel quel.'],
])('%s refuses %s, and gives the rule in both languages', (preset, setting, english, french) => {
  const { code, message, said } = refusal(preset, setting);
  expect(code).toBe('usage');
  expect(message).toContain(`The setting ${setting.split('=')[0]} cannot take that value.`);
  expect(message).toContain(english);
  expect(inWords(said, 'fr')).toContain(french);
});

// They go into its key. With others, `run` would train again after an upgrade, and spend the patients' budget anew.
test('a protected teacher’s distinct settings are those that stored keys were made from', () => {
  expect(JSON.stringify(distinctSettings(resolveSettings('protected', 'teacher')))).toBe(
    '{"encoder":"default","encoderLayers":5,"int8":true,"characterWidth":0,"decoder":"chains","threshold":0,"epochs":40}',
  );
});

test('settings of silver change no teacher, and so keep its key', () => {
  const set = ['silverWords=9', 'variedWords=9', 'encoderWords=9'];
  expect(chooseRecipe('teacher', { set })).toEqual(chooseRecipe('teacher', {}));
  expect(chooseRecipe('student', { set }).settings).toMatchObject({ silverWords: 9, encoderWords: 9 });
});
