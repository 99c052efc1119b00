<!-- @component Writes a vault's lost key file again, with the keys in one of its backups. -->
<script lang="ts">
  import { toast } from '../app/toasts.svelte.ts';
  import { m } from '../backup/messages.ts';
  import { Restoration } from '../backup/restoration.svelte.ts';
  import RestoreFields from '../backup/RestoreFields.svelte';
  import Form from './Form.svelte';
  import Porch from './Porch.svelte';

  let { onback }: { onback: () => void } = $props();
  const form = new Restoration();

  async function mend() {
    await form.mendKeys();
    toast(m.mended);
    onback();
  }
</script>

<Porch title={m.mend} lead={m.mendLead}>
  <Form submit={m.mendButton} ready={Boolean(form.file)} onsubmit={mend} {onback}>
    <RestoreFields {form} keysOnly />
  </Form>
</Porch>
