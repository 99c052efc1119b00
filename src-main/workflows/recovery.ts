import { resolve } from 'node:path';
import type { Controls } from '../runtime/progress.ts';
import { changeAccounts, newCredentials, putAccount } from '../vault/accounts.ts';
import { readSlots, RECOVERY } from '../vault/key-file.ts';
import { openVault } from '../vault/open.ts';
import { newRecoveryKey, recoveryPassphrase } from '../vault/recovery-key.ts';
import { giveSigningKey } from '../vault/signing-keys.ts';
import { onlyAccount } from '../vault/unlock.ts';
import { issueKeys, requireUser, type User } from './accounts.ts';
import { checkNewPassphrase } from './credentials.ts';
import { audit, closeSession, requireRole, signingKey, toSession, type Session } from './session.ts';

export interface RecoveryRequest {
  folder: string;
  recoveryKey: string;
  /** May be left out while the vault has one account. */
  user?: string;
  /** The new one. */
  passphrase: string;
}

/** Resets a forgotten passphrase. It needs no session: the recovery key is the authority. */
export async function recoverAccount(request: RecoveryRequest, { onNotice }: Controls = {}): Promise<User> {
  const { recoveryKey, passphrase } = request;
  const folder = resolve(request.folder);
  const user = request.user || onlyAccount(readSlots(folder).slots);
  checkNewPassphrase(passphrase);
  const session = toSession(await openVault(folder, { recoveryKey }, { onNotice }));
  try {
    audit(session, 'unlock');
    return await issueKeys(session, 'account.recover', passphrase, () => requireUser(session, user));
  } finally {
    closeSession(session);
  }
}

/** For a recovery key that was lost or seen. It holds the signing key, so the admin must hold that too. */
export async function replaceRecoveryKey(session: Session): Promise<{ recoveryKey: string }> {
  requireRole(session, 'admin');
  const recoveryKey = newRecoveryKey();
  const credentials = await newCredentials(recoveryPassphrase(recoveryKey));
  const key = signingKey(session);
  changeAccounts(session.vault, () => {
    putAccount(session.vault, RECOVERY, [], credentials);
    giveSigningKey(session.vault, RECOVERY, key);
    audit(session, 'key.rotate-recovery');
  });
  return { recoveryKey };
}
