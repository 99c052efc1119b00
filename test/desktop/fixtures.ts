import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { openWindow } from './window.ts';

export { expect };

export const test = base.extend({
  /** An empty folder, removed afterwards. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'understudy-desktop-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  /** Opens the window, again if need be with the same profile. An error in the page fails the test. */
  async launch({ folder }, use, { outputDir, errors }) {
    const opened = [];
    await use(async (env) => {
      opened.push(await openWindow(folder, env));
      return opened.at(-1);
    });
    const failed = errors.length > 0;
    if (failed)
      await opened
        .at(-1)
        ?.page.screenshot({ path: join(outputDir, 'failure.png') })
        .catch(() => {});
    for (const app of opened) await app.close();
    expect(opened.flatMap((app) => app.errors)).toEqual([]);
  },

  /** The window on its first run. */
  async app({ launch }, use) {
    await use(await launch());
  },
});
