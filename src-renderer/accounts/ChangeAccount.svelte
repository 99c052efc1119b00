<script lang="ts">
  import { ask } from '../app/engine.ts';
  import { toast } from '../app/toasts.svelte.ts';
  import Dialog from '../components/Dialog.svelte';
  import NewPassphrase from '../components/NewPassphrase.svelte';
  import type { Change, User } from './change.ts';
  import { m } from './messages.ts';
  import Roles from './Roles.svelte';

  let { user, change, onclose }: { user: User; change: Change; onclose: () => void } = $props();
  const name = $derived(user.name);
  let roles = $derived(user.roles);
  let passphrase = $state('');

  async function reset() {
    toast(m.resetDone((await ask('accounts.reset', { name, passphrase })).name));
  }
</script>

{#if change === 'roles'}
  <Dialog
    title={m.rolesOf(name)}
    ready={roles.length > 0}
    onsubmit={() => ask('accounts.setRoles', { name, roles })}
    {onclose}
  >
    <Roles bind:roles />
  </Dialog>
{:else if change === 'reset'}
  <Dialog title={m.resetOf(name)} lead={m.resetLead} ready={passphrase !== ''} onsubmit={reset} {onclose}>
    <NewPassphrase bind:value={passphrase} />
  </Dialog>
{:else if change === 'disable'}
  <Dialog
    title={m.disableOf(name)}
    lead={m.disableLead}
    submit={m.disable}
    danger
    onsubmit={() => ask('accounts.disable', { name })}
    {onclose}
  />
{:else}
  <Dialog
    title={m.shareOf(name)}
    lead={m.shareLead}
    submit={m.share}
    onsubmit={() => ask('accounts.shareKey', { name })}
    {onclose}
  />
{/if}
