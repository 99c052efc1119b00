<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import FolderLock from '@lucide/svelte/icons/folder-lock';
  import { ask } from '../app/engine.ts';
  import { action, load } from '../app/load.svelte.ts';
  import { choosePath } from '../app/paths.ts';
  import { status } from '../app/status.svelte.ts';
  import Button from '../components/Button.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import Notice from '../components/Notice.svelte';
  import { m } from './messages.ts';
  import Porch from './Porch.svelte';
  import Way from './Way.svelte';

  let { onchoose }: { onchoose: (step: 'create' | 'restore') => void } = $props();

  const choices = load(() => ask('vault.choices'));
  const sample = action(() => ask('vault.sample'));
  const openKnown = action((position: number) => ask('vault.openKnown', { position }));
  const open = action(async () => {
    const folder = await choosePath({ kind: 'folder', title: m.open });
    if (folder) await ask('vault.open', { folder });
  });
  const disabled = $derived(sample.busy);
</script>

<Porch title={m.welcome} lead={m.welcomeLead}>
  {#if status.lockReason === 'crash'}<Notice tone="warning">{m.restarted}</Notice>{/if}
  <div class="stack tight">
    <Way
      icon={FlaskConical}
      title={m.sample}
      hint={sample.busy ? m.sampleBusy : m.sampleHint}
      busy={sample.busy}
      onclick={sample.run}
    />
    <Way icon={Plus} title={m.create} hint={m.createHint} {disabled} onclick={() => onchoose('create')} />
    <Way icon={FolderOpen} title={m.open} hint={m.openHint} {disabled} onclick={open.run} />
    <Way
      icon={ArchiveRestore}
      title={m.restore}
      hint={m.restoreHint}
      {disabled}
      onclick={() => onchoose('restore')}
    />
  </div>
  <ErrorNotice error={sample.error ?? open.error ?? openKnown.error ?? choices.error} />

  {#if choices.value?.known.length}
    <div class="known">
      <h2 class="small muted">{m.known}</h2>
      {#each choices.value.known as folder, position (folder)}
        <Button variant="link" icon={FolderLock} {disabled} onclick={() => openKnown.run(position)}>
          {folder}
        </Button>
      {/each}
    </div>
  {/if}
</Porch>

<style>
  .known {
    display: grid;
    justify-items: start;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
