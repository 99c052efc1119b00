<!-- @component How to read the files that a student is to tag, and how to save what it finds. -->
<script lang="ts">
  import { ask, type Input, type PickedPath } from '../app/engine.ts';
  import { startJob } from '../app/jobs.ts';
  import { load } from '../app/load.svelte.ts';
  import { choosePath, datedName } from '../app/paths.ts';
  import Choices from '../components/Choices.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Loaded from '../components/Loaded.svelte';
  import type { Choices as Reading } from '../import/choices.ts';
  import Preview from '../import/Preview.svelte';
  import ReadingChoices from '../import/ReadingChoices.svelte';
  import { m } from './messages.ts';

  const FORMATS = ['csv', 'jsonl', 'omop'] as const;

  let { student, paths, onclose }: { student: PickedPath; paths: PickedPath[]; onclose: () => void } =
    $props();
  let choices = $state.raw<Reading>({});
  let format = $state<Input<'received.tag'>['format']>('csv');
  const preview = load(() => ask('import.preview', { ...choices, paths }), { afterJobs: false });

  async function start() {
    const name = datedName(m.outputName, format === 'jsonl' ? 'jsonl' : 'csv');
    const out = await choosePath({ kind: 'save', title: m.tagFiles, name });
    if (out) await startJob('received.tag', { student, files: { ...choices, paths }, format, out });
  }
</script>

<Dialog title={m.tagFiles} submit={m.tagButton} wide onsubmit={start} {onclose}>
  <Loaded of={preview}>{#snippet children(found)}<Preview {found} />{/snippet}</Loaded>
  <ReadingChoices found={preview.value} bind:choices />
  <Choices
    label={m.saveAs}
    options={FORMATS.map((value) => ({ value, ...m.formats[value] }))}
    bind:value={format}
  />
</Dialog>
