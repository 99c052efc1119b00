import type { Preferences } from '../../src-main/desktop/bridge.ts';

export const preferences = $state<Preferences>({ language: 'en', theme: 'system' });

function apply(changes: Partial<Preferences>): void {
  Object.assign(preferences, changes);
  document.documentElement.lang = preferences.language;
  document.documentElement.dataset.theme = preferences.theme;
}

export async function loadPreferences(): Promise<void> {
  apply(await window.understudy.preferences({}));
}

export function changePreferences(changes: Partial<Preferences>): void {
  apply(changes);
  void window.understudy.preferences(changes);
}
