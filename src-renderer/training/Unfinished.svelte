<!-- @component Runs that stopped short, whether in this window, before a restart or on the command line. -->
<script lang="ts">
  import { ask } from '../app/engine.ts';
  import { formatTime } from '../app/i18n.ts';
  import { startJob, vaultBusy } from '../app/jobs.ts';
  import { action, load } from '../app/load.svelte.ts';
  import Button from '../components/Button.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import Notice from '../components/Notice.svelte';
  import { m } from './messages.ts';

  const jobs = load(() => ask('training.jobs'));
  const stopped = $derived(
    jobs.value?.filter(({ kind, state }) => kind === 'run' && state !== 'done' && state !== 'running') ?? [],
  );
  const act = action((work: () => Promise<unknown>) => work().then(jobs.reload));
</script>

{#each stopped as { id: job, startedAt, startedBy } (job)}
  <Notice tone="warning" title={m.unfinished}>
    {m.unfinishedText(formatTime(startedAt), startedBy)}
    {#snippet actions()}
      <Button onclick={() => act.run(() => ask('training.discard', { job }))}>{m.discard}</Button>
      <Button
        variant="primary"
        disabled={vaultBusy()}
        onclick={() => act.run(() => startJob('training.run', { job }))}
      >
        {m.resume}
      </Button>
    {/snippet}
  </Notice>
{/each}
<ErrorNotice error={act.error} />
