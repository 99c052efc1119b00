import type { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { report, table } from '../output.ts';
import { withSession } from '../session.ts';
import { describeRecoveryKey } from './init.ts';

type Flags = { json?: boolean };

/** Adds `list` and `rotate` to the `key` command. */
export function addKeyRotation(key: Command): void {
  key
    .command('list')
    .description("list the vault's public signing keys, past and present; --json includes each as PEM")
    .addOption(jsonOption())
    .action(async (flags: Flags, command: Command) => {
      const { signingKeyHistory } = await import('../../workflows/rotation.ts');
      const keys = await withSession(command, signingKeyHistory);
      const rows = keys.map((key) => [
        key.fingerprint,
        key.createdAt.slice(0, 10),
        key.retiredAt?.slice(0, 10) ?? 'in use',
      ]);
      report(flags, keys, () => table(['fingerprint', 'created', 'retired'], rows));
    });

  const rotate = key
    .command('rotate')
    .description('replace the data key, the signing key or the recovery key');
  const rotation = (name: string, description: string): Command =>
    rotate.command(name).description(description).addOption(jsonOption());

  rotation('data', 'encrypt the vault under a new key; passphrases stay as they are').action(
    async (flags: Flags, command: Command) => {
      const { rotateDataKey } = await import('../../workflows/rotation.ts');
      await withSession(command, rotateDataKey);
      report(
        flags,
        { rotated: 'data' },
        () => 'Rotated the data key. Write a backup now: earlier ones have the old key.',
      );
    },
  );
  rotation('signing', 'sign with a new key from now on; the old public keys are kept').action(
    async (flags: Flags, command: Command) => {
      const { rotateSigningKey } = await import('../../workflows/rotation.ts');
      const created = await withSession(command, rotateSigningKey);
      report(
        flags,
        created,
        ({ fingerprint }) => `The new signing key is ${fingerprint}. Tell those who trust the old one.`,
      );
    },
  );
  rotation('recovery', 'replace a recovery key that was lost or seen').action(
    async (flags: Flags, command: Command) => {
      const { replaceRecoveryKey } = await import('../../workflows/recovery.ts');
      const next =
        'If the old one was seen, rotate the data and signing keys too. It still opens earlier backups.';
      const created = await withSession(command, replaceRecoveryKey);
      report(flags, created, ({ recoveryKey }) => `${describeRecoveryKey(recoveryKey)}\n\n${next}`);
    },
  );
}
