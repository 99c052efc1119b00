import {
  PRESETS,
  PROTECTED,
  requirePreset,
  resolveSettings,
  type PresetName,
} from '../../network/presets.ts';
import type { Settings, TrainedKind } from '../../network/settings.ts';
import type { Recipe } from '../../training/types.ts';
import type { Model } from '../../vault/models/models.ts';

export interface RecipeChoices {
  preset?: string;
  seed?: number;
  /** `KEY=VALUE`. A key that starts `teacher.` or `student.` is for that model alone. The last one wins. */
  set?: string[];
}

export function listPresets(): ({ name: PresetName; description: string } & Record<TrainedKind, Settings>)[] {
  return Object.entries(PRESETS).map(([name, { description }]) => ({
    name: name as PresetName,
    description,
    teacher: resolveSettings(name, 'teacher', []),
    student: resolveSettings(name, 'student', []),
  }));
}

const presetName = ({ preset = PROTECTED }: RecipeChoices): string => preset.trim().toLowerCase();

export const presetHasEncoder = (kind: TrainedKind, choices: RecipeChoices): boolean =>
  requirePreset(presetName(choices))[kind].encoder !== 'none';

/** No teacher reads these. In its key they would have `run` train it again, and spend a protected one's budget anew. */
const WITHOUT_SILVER = { silverWords: 0, variedWords: 0, encoderWords: 0 };

export function chooseRecipe(kind: TrainedKind, choices: RecipeChoices): Recipe {
  const { seed = 1, set = [] } = choices;
  const own = set.flatMap((setting) => {
    const [prefix = '', only = kind] = /^\s*(teacher|student)\./i.exec(setting) ?? [];
    return only.toLowerCase() === kind ? [setting.slice(prefix.length)] : [];
  });
  const preset = presetName(choices);
  const settings = resolveSettings(preset, kind, own);
  return { preset, seed, settings: kind === 'teacher' ? { ...settings, ...WITHOUT_SILVER } : settings };
}

/** A stored model's recipe. A setting that is newer than the model is off, whatever its preset does now. */
export function recipeOf({ kind, preset, seed, settings }: Model, changes: Partial<Settings> = {}): Recipe {
  const set = Object.entries({ ...PRESETS.fast.teacher, ...settings, ...changes }).map((pair) =>
    pair.join('='),
  );
  return chooseRecipe(kind === 'teacher' ? kind : 'student', { preset, seed, set });
}
