import type { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { report, warn } from '../output.ts';
import { askNewPassphrase, askRecoveryKey } from '../prompts.ts';
import { namedUser, vaultFolder } from '../session.ts';

export function registerRecover(program: Command): void {
  program
    .command('recover')
    .summary('reset a forgotten passphrase with the recovery key')
    .description(
      'Reset the passphrase of the account named by --user, with the recovery key. The key and the new passphrase ' +
        'come from prompts, or from UNDERSTUDY_RECOVERY_KEY and UNDERSTUDY_NEW_PASSPHRASE.',
    )
    .addOption(jsonOption())
    .action(async (flags: { json?: boolean }, command: Command) => {
      const { recoverAccount } = await import('../../workflows/recovery.ts');
      const [folder, user] = [vaultFolder(command), namedUser(command)];
      const request = {
        folder,
        user,
        recoveryKey: await askRecoveryKey(),
        passphrase: await askNewPassphrase(),
      };
      report(
        flags,
        await recoverAccount(request, { onNotice: warn }),
        ({ name }) => `Reset the passphrase of ${name}.`,
      );
    });
}
