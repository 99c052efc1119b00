<script lang="ts">
  import { ask, type PickedPath } from '../app/engine.ts';
  import { startJob } from '../app/jobs.ts';
  import { load } from '../app/load.svelte.ts';
  import Checkbox from '../components/Checkbox.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Field from '../components/Field.svelte';
  import Loaded from '../components/Loaded.svelte';
  import type { Choices } from '../import/choices.ts';
  import Preview from '../import/Preview.svelte';
  import ReadingChoices from '../import/ReadingChoices.svelte';
  import { m } from './messages.ts';

  let { paths, onclose }: { paths: PickedPath[]; onclose: () => void } = $props();
  const credit = $state({ name: '', source: '', licence: '' });
  let attested = $state(false);
  let choices = $state.raw<Choices>({});
  const preview = load(() => ask('import.preview', { ...choices, paths }), { afterJobs: false });
</script>

<Dialog
  title={m.add}
  submit={m.addButton}
  ready={attested}
  wide
  onsubmit={() => startJob('corpora.add', { ...choices, ...credit, paths, attested: true })}
  {onclose}
>
  <div class="columns" style:--column="180px">
    <Field label={m.name} required maxlength={64} bind:value={credit.name} />
    <Field label={m.source} required maxlength={1000} bind:value={credit.source} />
    <Field label={m.licence} required maxlength={1000} bind:value={credit.licence} />
  </div>
  <Loaded of={preview}>{#snippet children(found)}<Preview {found} />{/snippet}</Loaded>
  <ReadingChoices found={preview.value} bind:choices />
  <Checkbox label={m.attest} hint={m.attestHint} bind:checked={attested} />
</Dialog>
