import { ask, type PickedPath } from '../app/engine.ts';

/** The answers to the restore form, which the first screen and the Backup screen both show. */
export class Restoration {
  file = $state<PickedPath>();
  place = $state<PickedPath>();
  by = $state<'passphrase' | 'recoveryKey'>('passphrase');
  user = $state('');
  passphrase = $state('');
  recoveryKey = $state('');

  /** Gives the new vault's folder. */
  async restore(): Promise<string> {
    const { file, place, user, passphrase, recoveryKey } = this;
    const secret = this.by === 'passphrase' ? { user, passphrase } : { recoveryKey };
    return (await ask('backup.restore', { file: file!, place, secret })).folder;
  }
}
