import type { Command } from 'commander';
import { registerBackup, registerRestore } from './commands/backup.ts';
import { registerCheck } from './commands/check.ts';
import { registerCorpus } from './commands/corpus.ts';
import { registerErase } from './commands/erase.ts';
import { registerImport } from './commands/import.ts';
import { registerInit } from './commands/init.ts';
import { registerLog } from './commands/log.ts';
import { registerOrganisation } from './commands/organisation.ts';
import { registerRecover } from './commands/recover.ts';
import { registerSearch } from './commands/search.ts';
import { registerUser } from './commands/user.ts';

/** In the order of `--help`. Each file imports its workflows only when its command runs, to keep start-up short. */
export const COMMANDS: ((program: Command) => void)[] = [
  registerInit,
  registerImport,
  registerCorpus,
  registerSearch,
  registerUser,
  registerRecover,
  registerLog,
  registerBackup,
  registerRestore,
  registerCheck,
  registerErase,
  registerOrganisation,
];
