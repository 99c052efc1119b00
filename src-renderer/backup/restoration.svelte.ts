import { ask, type Input, type PickedPath } from '../app/engine.ts';

/** The answers to the restore form, which the first screen and the Backup screen both show. */
export class Restoration {
  file = $state<PickedPath>();
  place = $state<PickedPath>();
  by = $state<'passphrase' | 'recoveryKey'>('passphrase');
  user = $state('');
  passphrase = $state('');
  recoveryKey = $state('');

  get #backup(): Input<'backup.mendKeys'> {
    const { file, user, passphrase, recoveryKey } = this;
    return { file: file!, secret: this.by === 'passphrase' ? { user, passphrase } : { recoveryKey } };
  }

  /** Gives the new vault's folder. */
  async restore(): Promise<string> {
    return (await ask('backup.restore', { ...this.#backup, place: this.place })).folder;
  }

  async mendKeys(): Promise<void> {
    await ask('backup.mendKeys', this.#backup);
  }
}
