// Electron's main process. It holds the window and nothing else: no keys, no database, no native modules.
import { app } from 'electron';
import { runApplication } from './application.ts';
import { hardenApp } from './hardening.ts';
import { registerScheme } from './page.ts';

hardenApp();
registerScheme();

// A second launch brings the first window forward, since one process writes a vault.
if (app.requestSingleInstanceLock()) void app.whenReady().then(runApplication);
else app.quit();
