// `npm run test:desktop [-- PLAYWRIGHT ARGUMENTS]`. Where it can, it runs with no network but a loopback of its own.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findElectron } from '../../native/electron.ts';

// X's socket folder is private too, or Xvfb would take the number of a display that it can no longer see.
const PREPARE =
  'ip link set lo up && mkdir -p /tmp/.X11-unix && mount -t tmpfs none /tmp/.X11-unix && exec "$@"';
const user = process.getuid?.() === 0 ? [] : ['--map-root-user'];
const isolated = ['unshare', '--net', '--mount', ...user, 'sh', '-c', PREPARE, 'sh'];
const run = ([command, ...args], stdio) => spawnSync(command, args, { stdio }).status ?? 1;

// While there is still a network to fetch it from.
findElectron('stand-in');
const canIsolate = run([...isolated, 'true'], 'ignore') === 0;
if (!canIsolate)
  console.error('No network namespace can be made here, so the network guard test is skipped.');

const playwright = [process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'test'];
process.exit(
  run(
    [...(canIsolate ? isolated : []), ...playwright, '-c', import.meta.dirname, ...process.argv.slice(2)],
    'inherit',
  ),
);
