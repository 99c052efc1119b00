import { join } from 'node:path';
import { BrowserWindow, nativeTheme } from 'electron';
import { memorySession } from './hardening.ts';
import { servePage } from './page.ts';

export function createWindow(): BrowserWindow {
  const session = memorySession();
  servePage(session, join(import.meta.dirname, 'page'));
  const window = new BrowserWindow({
    title: 'Understudy',
    width: 1280,
    height: 840,
    minWidth: 900,
    minHeight: 600,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#101718' : '#f5f7f7',
    webPreferences: {
      session,
      preload: join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      devTools: false,
      spellcheck: false,
      webgl: false,
      disableDialogs: true,
      v8CacheOptions: 'none',
    },
  });
  // Window managers record titles, so the page never sets one.
  window.on('page-title-updated', (event) => event.preventDefault());
  return window;
}
