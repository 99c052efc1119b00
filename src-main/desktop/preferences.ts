import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { LANGUAGES } from '../text/document.ts';
import type { Preferences } from './bridge.ts';

export const preferenceChanges = z
  .object({ language: z.enum(LANGUAGES), theme: z.enum(['system', 'light', 'dark']) })
  .partial();

const file = () => join(app.getPath('userData'), 'preferences.json');

export function readPreferences(): Preferences {
  const french = app.getPreferredSystemLanguages()[0]?.startsWith('fr');
  const defaults: Preferences = { language: french ? 'fr' : 'en', theme: 'system' };
  try {
    return { ...defaults, ...preferenceChanges.parse(JSON.parse(readFileSync(file(), 'utf8'))) };
  } catch {
    return defaults;
  }
}

export function writePreferences(preferences: Preferences): void {
  try {
    writeFileSync(file(), JSON.stringify({ version: 1, ...preferences }));
  } catch {
    // With a read-only profile, the choice lasts until the window closes.
  }
}
