<script lang="ts">
  import { ask } from '../app/engine.ts';
  import { words } from '../app/vocabulary.ts';
  import Field from '../components/Field.svelte';
  import NewPassphrase from '../components/NewPassphrase.svelte';
  import Form from './Form.svelte';
  import { m } from './messages.ts';
  import Porch from './Porch.svelte';
  import RecoveryKeyField from './RecoveryKeyField.svelte';

  let { onback }: { onback: () => void } = $props();
  let form = $state({ user: '', recoveryKey: '', passphrase: '' });
</script>

<Porch title={m.recoverTitle} lead={m.recoverLead}>
  <Form
    submit={m.recover}
    ready={form.passphrase !== ''}
    onsubmit={() => ask('accounts.recover', form)}
    {onback}
  >
    <Field label={words.account} required maxlength={64} bind:value={form.user} />
    <RecoveryKeyField bind:value={form.recoveryKey} />
    <NewPassphrase bind:value={form.passphrase} />
  </Form>
</Porch>
