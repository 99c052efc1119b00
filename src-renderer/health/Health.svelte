<script lang="ts">
  import { jobNamed, startJob } from '../app/jobs.ts';
  import { action } from '../app/load.svelte.ts';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import Field from '../components/Field.svelte';
  import JobProgress from '../components/JobProgress.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import Doctor from './Doctor.svelte';
  import { m } from './messages.ts';

  const job = $derived(jobNamed('health.check'));
  let hash = $state('');
  const check = action(() => startJob('health.check', { hash: hash.trim() || undefined }));
</script>

<Page title={m.title} lead={m.lead}>
  <Card title={m.vault} lead={m.vaultLead}>
    {#snippet actions()}
      <Button variant="primary" busy={job?.state === 'running'} onclick={check.run}>{m.check}</Button>
    {/snippet}
    <Field label={m.earlierHash} hint={m.earlierHashHint} maxlength={100} bind:value={hash} />
    <ErrorNotice error={check.error} />
    <JobProgress {job} stoppable={false} />
    {#if job?.result?.ok}
      <Notice tone="success" title={m.sound}>
        <p>{m.head(job.result.audit.entries)}</p>
        <code>{job.result.audit.hash}</code>
      </Notice>
    {:else if job?.result}
      <Notice tone="danger" title={m.damaged}>
        {#each job.result.findings as { part, message }, index (index)}
          <p>{m.parts[part]} · <span lang="en">{message}</span></p>
        {/each}
      </Notice>
    {/if}
  </Card>
  <Doctor />
</Page>
