import { randomBytes, randomUUID } from 'node:crypto';
import { ROLES } from '../runtime/roles.ts';
import type { Language } from '../text/document.ts';
import { currentSlots, newCredentials, putAccount } from './accounts.ts';
import { appendAudit } from './audit.ts';
import { connect, now, run, write } from './database.ts';
import { RECOVERY } from './key-file.ts';
import { migrate, readMigrations } from './migrate.ts';
import { fillNewFolder } from './new-folder.ts';
import { newRecoveryKey, recoveryPassphrase } from './recovery-key.ts';
import type { Cost } from './sealing.ts';
import { replaceSigningKey } from './signing-keys.ts';

export interface NewVault {
  folder: string;
  language: Language;
  organisation: string;
  user: string;
  passphrase: string;
  cost?: Cost;
}

/** Returns the recovery key, which is stored nowhere. */
export async function createVault(request: NewVault, migrations = readMigrations()): Promise<string> {
  const { folder, language, organisation, user, cost } = request;
  const recoveryKey = newRecoveryKey();
  const [first, recovery] = await Promise.all([
    newCredentials(request.passphrase, cost),
    newCredentials(recoveryPassphrase(recoveryKey), cost),
  ]);
  await fillNewFolder(folder, (path) => {
    const dataKey = randomBytes(32);
    const vault = { folder, dataKey, db: connect(path, dataKey) };
    try {
      return write(vault, () => {
        migrate(vault, migrations);
        const sql = 'INSERT INTO vault (id, language, organisation, created_at) VALUES (?, ?, ?, ?)';
        run(vault, sql, randomUUID(), language, organisation, now());
        putAccount(vault, RECOVERY, [], recovery);
        putAccount(vault, user, [...ROLES], first);
        replaceSigningKey(vault);
        appendAudit(vault, { account: user, action: 'vault.create', details: { language } });
        return currentSlots(vault);
      });
    } finally {
      vault.db.close();
    }
  });
  return recoveryKey;
}
