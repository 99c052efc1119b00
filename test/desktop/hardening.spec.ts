import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, test } from './fixtures.ts';
import { ADMIN, makeVault, PASSPHRASE } from './vault.ts';

const SURNAME = 'Quillfeather';
const NOTES = [{ id: 'n1', patient: 'p1', text: `Mr ${SURNAME} has asthma.` }];

/** The engine of this window, and of no other. */
function enginePid({ electron }) {
  const main = electron.process().pid;
  const children = readdirSync(`/proc/${main}/task`).flatMap((thread) =>
    readFileSync(`/proc/${main}/task/${thread}/children`, 'utf8').split(' ').filter(Boolean),
  );
  return Number(children.find((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('engine/main')));
}

test('the page is sandboxed, with the bridge and nothing else', async ({ app }) => {
  const { page, electron } = app;
  await page.getByRole('heading', { name: 'Welcome' }).waitFor();

  const window = await electron.evaluate(({ BrowserWindow, Menu, crashReporter }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    webContents.openDevTools();
    const roles = (menu) => menu.items.flatMap(({ role, submenu }) => (submenu ? roles(submenu) : [role]));
    return {
      preferences: webContents.getLastWebPreferences(),
      devTools: webContents.devToolsWebContents ?? null,
      onDisk: webContents.session.isPersistent(),
      spellchecks: webContents.session.isSpellCheckerEnabled(),
      uploadsCrashes: crashReporter.getUploadToServer(),
      menu: roles(Menu.getApplicationMenu()).join(),
    };
  });
  expect(window).toMatchObject({
    preferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true },
    devTools: null,
    onDisk: false,
    spellchecks: false,
    uploadsCrashes: false,
  });
  expect(window.menu).not.toMatch(/devtools|reload/i);

  const inPage = await page.evaluate(async () => {
    const fails = (attempt) =>
      Promise.try(attempt).then(
        () => false,
        () => true,
      );
    return {
      node: [typeof require, typeof process],
      bridge: Object.keys(globalThis.understudy).sort(),
      noMarkup: await fails(() => (document.body.innerHTML = '<b>note</b>')),
      noClipboard: await fails(() => navigator.clipboard.readText()),
      notifications: await Notification.requestPermission(),
      // A file that the page made itself was not dropped by anyone, whatever it is called.
      granted: await globalThis.understudy.dropped([new File([''], '/notes.txt')]),
    };
  });
  expect(inPage).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['choose', 'dropped', 'onEvent', 'preferences', 'request'],
    noMarkup: true,
    noClipboard: true,
    notifications: 'denied',
    granted: [],
  });
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('TrustedHTML')]);
});

test('no request, navigation or new window gets out', async ({ app }) => {
  const onlyLoopback = Object.keys(networkInterfaces()).join() === 'lo';
  test.skip(!onlyLoopback, 'Needs a network namespace of its own, which `npm run test:desktop` makes.');
  const { page, electron } = app;
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;

  try {
    await page.getByRole('heading', { name: 'Welcome' }).waitFor();
    // Below the page's policy, the session itself refuses.
    const fromSession = await electron.evaluate(({ BrowserWindow }, url) => {
      const { session } = BrowserWindow.getAllWindows()[0].webContents;
      return session.fetch(url).then(() => 'fetched', String);
    }, url);
    expect(fromSession).toContain('ERR_BLOCKED_BY_CLIENT');

    const outcomes = await page.evaluate(async (url) => {
      const outcome = (target) =>
        new Promise((resolve) => {
          target.onerror = () => resolve('refused');
          target.onload = target.onopen = () => resolve('reached');
        });
      return [
        await fetch(url, { mode: 'no-cors' }).then(
          () => 'reached',
          () => 'refused',
        ),
        await outcome(Object.assign(new Image(), { src: url })),
        await outcome(new WebSocket(url.replace('http', 'ws'))),
        window.open(url) ? 'reached' : 'refused',
      ];
    }, url);
    expect(outcomes).toEqual(['refused', 'refused', 'refused', 'refused']);

    const stopped = await electron.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript(`location.href = '${url}'`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, url);
    expect(stopped).toBe(true);
    expect(page.url()).toBe('app://understudy/index.html');
    expect(electron.windows()).toHaveLength(1);
    expect(connections).toBe(0);

    // The server does notice a connection.
    await fetch(url);
    expect(connections).toBe(1);
    expect(app.errors.splice(0).join()).toContain('Content Security Policy');
  } finally {
    server.close();
  }
});

test('locking leaves nothing of a note in the window, and nothing rests in the profile', async ({
  app,
  folder,
}) => {
  const { page } = app;
  await app.openVault((await makeVault(folder, NOTES)).vault, ADMIN, PASSPHRASE);
  await app.go('Notes');
  await page.getByRole('searchbox').fill(SURNAME);
  await page.getByText('has asthma').click();
  await page.getByRole('heading', { name: 'n1' }).waitFor();
  await expect(page.locator('main')).toContainText(SURNAME);
  await page.evaluate(() => (globalThis.kept = document.body.innerText));

  await page.keyboard.press('Control+L');
  await app.button('Unlock').waitFor();
  expect(await page.content()).not.toContain(SURNAME);
  expect(await page.evaluate(() => globalThis.kept)).toBeUndefined();
  expect(await page.title()).toBe('Understudy');
  expect((await app.bridge('notes.open', { number: 1 })).failure.code).toBe('locked');

  await app.close();
  const holding = (text) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
      .filter((name) =>
        ['utf8', 'utf16le'].some((as) => readFileSync(join(folder, name)).includes(text, 0, as)),
      );
  expect(holding(SURNAME)).toEqual([expect.stringMatching(/notes\.jsonl$/)]);
  expect(holding(PASSPHRASE)).toEqual([]);
});

test('the window says when the engine dies, and recovers', async ({ app, folder }) => {
  test.skip(process.platform !== 'linux', 'Finds the engine through /proc.');
  const { page } = app;
  await app.openVault((await makeVault(folder, NOTES)).vault, ADMIN, PASSPHRASE);

  // With its clock held, the window sees three deaths in one minute however slow the machine is.
  await app.electron.evaluate(() => void (performance.now = () => 0));
  for (let deaths = 1; deaths <= 2; deaths++) {
    process.kill(enginePid(app), 'SIGKILL');
    await expect(page.getByText('The engine stopped unexpectedly and was restarted.')).toBeVisible();
    await app.unlock(ADMIN, PASSPHRASE);
    await expect(page.getByText('1 note of 1 patient')).toBeVisible();
  }

  process.kill(enginePid(app), 'SIGKILL');
  await expect(page.getByText('Understudy cannot keep its engine running')).toBeVisible();
  await app.check('engine-down');
  await app.button('Try again').click();
  await app.unlock(ADMIN, PASSPHRASE);

  const last = enginePid(app);
  await app.close();
  await expect.poll(() => existsSync(`/proc/${last}`)).toBe(false);
});
