<!-- @component Offers to have a model tag the notes that it has not read yet. -->
<script lang="ts">
  import { jobNamed, startJob, vaultBusy } from '../app/jobs.ts';
  import { action } from '../app/load.svelte.ts';
  import Button from '../components/Button.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import JobProgress from '../components/JobProgress.svelte';
  import Notice from '../components/Notice.svelte';
  import { m } from './messages.ts';

  let { model, text }: { model: number; text: string } = $props();
  const job = $derived(jobNamed('notes.tag'));
  const start = action(() => startJob('notes.tag', { model }));
</script>

<div class="stack tight">
  {#if job?.state !== 'running'}
    <Notice>
      {text}
      {#snippet actions()}
        <Button size="small" busy={start.busy} disabled={vaultBusy()} onclick={() => start.run()}>
          {m.tagNow}
        </Button>
      {/snippet}
    </Notice>
  {/if}
  <JobProgress {job} />
  <ErrorNotice error={start.error} />
</div>
