// Gets an Electron, builds the window and starts a display, once for a whole run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { findElectron } from '../../native/electron.ts';
import { buildWindow } from '../../native/window.ts';

async function startDisplay() {
  // Xvfb picks a free display number, and writes it to descriptor 3 when it is ready.
  const server = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  await once(server, 'spawn').catch(() => {
    throw new Error(
      'The desktop tests need Xvfb. On Debian: apt-get install xvfb libgtk-3-0 libnss3 libasound2 libgbm1',
    );
  });
  const [number] = await once(server.stdio[3], 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  delete process.env.WAYLAND_DISPLAY;
  return server;
}

export default async function setUp() {
  process.env.DESKTOP_ELECTRON = findElectron('stand-in').executable;
  const built = (process.env.DESKTOP_BUILD = await buildWindow(`test-${process.pid}`));
  const display = process.platform === 'linux' ? await startDisplay() : undefined;
  return () => {
    display?.kill();
    rmSync(built, { recursive: true, force: true });
  };
}
