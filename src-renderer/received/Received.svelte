<script lang="ts">
  import type { PickedPath } from '../app/engine.ts';
  import { dismissJob, jobNamed } from '../app/jobs.ts';
  import { choosePath } from '../app/paths.ts';
  import Button from '../components/Button.svelte';
  import DropZone from '../components/DropZone.svelte';
  import Page from '../components/Page.svelte';
  import Kept from './Kept.svelte';
  import { m } from './messages.ts';
  import Opened from './Opened.svelte';

  let file = $state.raw<PickedPath>();
  /** Counts changes of trust, after which each student is judged again. */
  let changes = $state(0);

  async function open(chosen?: PickedPath) {
    for (const job of (['received.score', 'received.keep', 'received.tag'] as const).map(jobNamed))
      if (job) await dismissJob(job);
    file = chosen;
  }

  const choose = async () =>
    open(
      await choosePath({ kind: 'file', title: m.choose, filters: [{ name: 'ONNX', extensions: ['onnx'] }] }),
    );
</script>

<Page title={m.title} lead={m.lead}>
  {#if file}
    {#key file}<Opened {file} bind:changes onclose={() => open()} />{/key}
  {:else}
    <DropZone title={m.drop} text={m.dropText} onpaths={([first]) => open(first)}>
      <Button variant="primary" onclick={choose}>{m.choose}</Button>
    </DropZone>
  {/if}
  <Kept bind:changes />
</Page>
