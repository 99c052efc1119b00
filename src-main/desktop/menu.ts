import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Language } from '../text/document.ts';
import { MESSAGES } from './messages.ts';

function editItems(language: Language): MenuItemConstructorOptions[] {
  return (['cut', 'copy', 'paste'] as const).map((role) => ({ role, label: MESSAGES[language][role] }));
}

export function showEditMenu(language: Language): void {
  Menu.buildFromTemplate(editItems(language)).popup();
}

/** Replaces Electron's own menu, which offers developer tools, reloading and links to the web. */
export function installMenu(language: Language, lock: () => void): void {
  const m = MESSAGES[language];
  const menu = Menu.buildFromTemplate([
    {
      label: m.file,
      submenu: [
        // The page takes this key itself, so as to empty the screen without waiting for the engine.
        { label: m.lock, accelerator: 'CommandOrControl+L', registerAccelerator: false, click: lock },
        { label: m.quit, role: 'quit', accelerator: 'CommandOrControl+Q' },
      ],
    },
    { label: m.edit, submenu: editItems(language) },
    {
      label: m.view,
      submenu: [
        { label: m.larger, role: 'zoomIn', accelerator: 'CommandOrControl+=' },
        { label: m.smaller, role: 'zoomOut' },
        { label: m.actualSize, role: 'resetZoom' },
        { type: 'separator' },
        { label: m.fullScreen, role: 'togglefullscreen' },
      ],
    },
    { label: m.help, submenu: [{ label: m.about, role: 'about' }] },
  ]);
  Menu.setApplicationMenu(menu);
}
