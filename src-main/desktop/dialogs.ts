import { basename, join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { z } from 'zod';
import type { PathDialog } from './bridge.ts';

const words = z.string().max(200);

export const pathDialog = z.object({
  kind: z.enum(['file', 'files', 'folder', 'save']),
  title: words,
  name: words.optional(),
  filters: z.array(z.object({ name: words, extensions: z.array(words) })).optional(),
});

const PROPERTIES = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
} satisfies Record<string, OpenDialogOptions['properties']>;

export async function askForPaths(
  window: BrowserWindow,
  { kind, title, name, filters }: PathDialog,
): Promise<string[]> {
  // Without this, the system lists the file among the user's recent documents.
  const unlisted = 'dontAddToRecent';
  if (kind === 'save') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      filters,
      defaultPath: join(app.getPath('documents'), basename(name ?? '')),
      properties: ['showOverwriteConfirmation', unlisted],
    });
    return canceled ? [] : [filePath];
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters,
    properties: [...PROPERTIES[kind], unlisted],
  });
  return canceled ? [] : filePaths;
}
