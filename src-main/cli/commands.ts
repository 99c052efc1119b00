import type { Command } from 'commander';
import { registerInit } from './commands/init.ts';

/** In the order of `--help`. Each file imports its workflows only when its command runs, to keep start-up short. */
export const COMMANDS: ((program: Command) => void)[] = [registerInit];
