// The main process's end of the bridge.
import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Preferences } from './bridge.ts';
import { askForPaths, pathDialog } from './dialogs.ts';
import type { EngineProcess } from './engine-process.ts';
import { PAGE_URL } from './page.ts';
import { preferenceChanges } from './preferences.ts';

export function answerBridge(
  window: BrowserWindow,
  engine: EngineProcess,
  changePreferences: (changes: Partial<Preferences>) => Preferences,
): void {
  function answer<Arguments extends unknown[]>(
    channel: string,
    schema: z.ZodType<Arguments>,
    respond: (...args: Arguments) => unknown,
  ): void {
    window.webContents.ipc.handle(channel, ({ senderFrame }, ...args: unknown[]) => {
      if (senderFrame?.parent || senderFrame?.url !== PAGE_URL)
        throw new Error('Only the page may use the bridge.');
      return respond(...schema.parse(args));
    });
  }

  answer('request', z.tuple([z.string(), z.string()]), (name, input) => engine.request(name, input));
  answer('preferences', z.tuple([preferenceChanges]), changePreferences);
  answer('dropped', z.tuple([z.array(z.string())]), (paths) =>
    paths.map((path) => engine.grant(path, 'open')),
  );
  answer('choose', z.tuple([pathDialog]), async (dialog) => {
    const paths = await askForPaths(window, dialog);
    return paths.map((path) => engine.grant(path, dialog.kind === 'save' ? 'save' : 'open'));
  });
}
