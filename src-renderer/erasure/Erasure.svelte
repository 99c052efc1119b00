<script lang="ts">
  import { ask, type Input, type Output } from '../app/engine.ts';
  import { action } from '../app/load.svelte.ts';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Checkbox from '../components/Checkbox.svelte';
  import Dialog from '../components/Dialog.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import Segmented from '../components/Segmented.svelte';
  import Lineage from './Lineage.svelte';
  import { m } from './messages.ts';

  const KINDS = ['patient', 'note'] as const;
  let kind = $state<(typeof KINDS)[number]>('patient');
  let typed = $state('');
  let understood = $state(false);
  let preview = $state.raw<Output<'erasure.preview'>>();
  let erased = $state.raw<Output<'erasure.erase'>>();
  const target: Input<'erasure.erase'> = $derived(
    kind === 'note' ? { note: typed.trim() } : { patient: typed.trim() },
  );

  const find = action(async () => {
    [erased, understood] = [undefined, false];
    preview = await ask('erasure.preview', target);
  });

  async function erase() {
    erased = await ask('erasure.erase', target);
    typed = '';
  }
</script>

<Page title={m.title} lead={m.lead}>
  <Card>
    <form
      class="stack"
      onsubmit={(event) => {
        event.preventDefault();
        void find.run();
      }}
    >
      <Segmented
        label={m.what}
        options={KINDS.map((value) => ({ value, label: m.kinds[value] }))}
        bind:value={kind}
      />
      <Field
        label={m.ids[kind]}
        hint={m.idHint}
        required
        maxlength={1000}
        readonly={find.busy}
        bind:value={typed}
      />
      <ErrorNotice error={find.error} />
      <div><Button type="submit" variant="primary" busy={find.busy}>{m.find}</Button></div>
    </form>
  </Card>
  {#if erased}
    <Notice tone="success" title={m.erased(erased.notes)}>{m.backups}</Notice>
    {#if !erased.scrubbed}<Notice tone="warning">{m.notScrubbed}</Notice>{/if}
    <Lineage {...erased} />
  {/if}
</Page>

{#if preview}
  <Dialog
    title={m.question(preview.notes)}
    lead={m.warning}
    submit={m.erase}
    danger
    ready={understood}
    onsubmit={erase}
    onclose={() => (preview = undefined)}
  >
    <dl class="facts">
      <dt>{m.ids[kind]}</dt>
      <dd>{typed.trim()}</dd>
    </dl>
    <Lineage {...preview} />
    <Checkbox label={m.understood} bind:checked={understood} />
  </Dialog>
{/if}

<style>
  form {
    max-width: 560px;
  }
</style>
