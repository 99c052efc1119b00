import type { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { report } from '../output.ts';
import { withSession } from '../session.ts';

export function registerOrganisation(program: Command): void {
  program
    .command('organisation')
    .description('set the name that goes in the signature of each student')
    .argument('<name>', 'your hospital')
    .addOption(jsonOption())
    .action(async (name: string, flags: { json?: boolean }, command: Command) => {
      const { renameOrganisation } = await import('../../workflows/organisation.ts');
      const renamed = await withSession(command, (session) => renameOrganisation(session, { name }));
      report(flags, renamed, ({ organisation }) => `Students are now signed in the name of ${organisation}.`);
    });
}
