<script lang="ts">
  import { onMount } from 'svelte';
  import { ask, type EngineError } from '../app/engine.ts';
  import RunningJobs from '../app/RunningJobs.svelte';
  import { status } from '../app/status.svelte.ts';
  import { toast } from '../app/toasts.svelte.ts';
  import { words } from '../app/vocabulary.ts';
  import { m as backup } from '../backup/messages.ts';
  import Button from '../components/Button.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import OwnPassphrase from '../components/OwnPassphrase.svelte';
  import Form from './Form.svelte';
  import { m } from './messages.ts';
  import Porch from './Porch.svelte';

  let { onforgotten, onmend }: { onforgotten: () => void; onmend: () => void } = $props();
  let keysDamaged = $state(false);
  let user = $state('');
  let passphrase = $state('');
  let fields: HTMLElement;
  const passphraseInput = () => fields?.querySelectorAll('input')[1];

  onMount(async () => {
    const [only, ...others] = await ask('session.accounts').catch((error: EngineError) => {
      // Unlocking explains any other fault.
      keysDamaged = error.code === 'keys-damaged';
      return [];
    });
    if (!only || others.length > 0 || user) return;
    user = only;
    passphraseInput()?.focus();
  });

  async function unlock() {
    try {
      (await ask('session.unlock', { user, passphrase })).forEach(toast);
    } catch (error) {
      passphraseInput()?.select();
      throw error;
    }
  }
</script>

<Porch title={m.unlockTitle} lead={status.samplePassphrase ? m.sampleHint : status.vault}>
  {#if keysDamaged}
    <Notice tone="danger">
      <p>{backup.keysDamaged}</p>
      <Button variant="link" onclick={onmend}>{backup.mend}</Button>
    </Notice>
  {:else if status.lockReason === 'crash'}
    <Notice tone="warning">{m.restarted} {m.savedWork}</Notice>
  {:else if status.lockReason === 'idle' || status.lockReason === 'account'}
    <Notice>{m.locked[status.lockReason]}</Notice>
  {/if}

  <Form submit={m.unlock} onsubmit={unlock}>
    <div class="stack" bind:this={fields}>
      <Field label={words.account} required maxlength={64} bind:value={user} />
      <OwnPassphrase bind:value={passphrase} />
    </div>
  </Form>

  <div class="row spread">
    <Button variant="link" onclick={onforgotten}>{m.forgotten}</Button>
    <Button variant="link" disabled={status.running.length > 0} onclick={() => ask('vault.leave')}>
      {m.another}
    </Button>
  </div>

  {#if status.running.length > 0}
    <div class="stack tight">
      <p class="muted small">{m.stillRunning}</p>
      <RunningJobs />
    </div>
  {/if}
</Porch>
