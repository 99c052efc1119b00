import { spawn } from 'node:child_process';
import { once } from 'node:events';

export async function startDisplay() {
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
