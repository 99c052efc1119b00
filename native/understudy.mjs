#!/usr/bin/env node
// The command as npm installs it. Runs on Node 20, and hands over to the package's own Node 24.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** TensorFlow is a large download, so it is fetched when one of these first needs it. */
const TRAINING = ['demo', 'run', 'train', 'resume', '--deep', 'doctor'];

const here = dirname(fileURLToPath(import.meta.url));
const node = join(dirname(createRequire(import.meta.url).resolve('node/package.json')), 'bin/node');
const args = process.argv.slice(2);
const trains = args.some((word) => TRAINING.includes(word)) && !args.includes('--help');
if (trains && !existsSync(join(here, 'build/sources.sha256'))) {
  if (spawnSync(node, [join(here, 'build.js')], { stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}

const command = spawn(node, [join(here, '../lib/cli/main.js'), ...args], { stdio: 'inherit' });
// A terminal sends Ctrl-C to both processes.
process.on('SIGINT', () => {}).on('SIGTERM', () => command.kill('SIGTERM'));
command.on('exit', (status) => process.exit(status ?? 1));
