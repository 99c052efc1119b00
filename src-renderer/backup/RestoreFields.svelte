<script lang="ts">
  import { words } from '../app/vocabulary.ts';
  import Field from '../components/Field.svelte';
  import PathField from '../components/PathField.svelte';
  import Segmented from '../components/Segmented.svelte';
  import NewFolder from '../entrance/NewFolder.svelte';
  import RecoveryKeyField from '../entrance/RecoveryKeyField.svelte';
  import { m } from './messages.ts';
  import type { Restoration } from './restoration.svelte.ts';

  let { form, keysOnly = false }: { form: Restoration; keysOnly?: boolean } = $props();
</script>

<PathField label={m.file} dialog={{ kind: 'file' }} bind:value={form.file} />
<div class="stack tight">
  <strong aria-hidden="true">{m.openWith}</strong>
  <Segmented
    label={m.openWith}
    options={[
      { value: 'passphrase', label: m.administrator },
      { value: 'recoveryKey', label: words.recoveryKey },
    ]}
    bind:value={form.by}
  />
</div>
{#if form.by === 'passphrase'}
  <Field label={words.account} required maxlength={64} bind:value={form.user} />
  <Field label={words.passphrase} hint={m.asItWas} type="password" required bind:value={form.passphrase} />
{:else}
  <RecoveryKeyField bind:value={form.recoveryKey} />
{/if}
{#if !keysOnly}<NewFolder bind:place={form.place} />{/if}
