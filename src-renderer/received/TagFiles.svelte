<!-- @component Tags files that are not in the vault with a student, and saves the entities. -->
<script lang="ts">
  import type { PickedPath } from '../app/engine.ts';
  import { jobNamed } from '../app/jobs.ts';
  import Card from '../components/Card.svelte';
  import JobProgress from '../components/JobProgress.svelte';
  import Notice from '../components/Notice.svelte';
  import ChooseFiles from '../import/ChooseFiles.svelte';
  import { m } from './messages.ts';
  import TagChoices from './TagChoices.svelte';

  let { student }: { student: PickedPath } = $props();
  let paths = $state.raw<PickedPath[]>();
  const job = $derived(jobNamed('received.tag'));
</script>

<Card title={m.tagFiles} lead={m.tagFilesLead}>
  {#if job?.state !== 'running'}
    <ChooseFiles title={m.dropNotes} text={m.dropNotesText} onpaths={(chosen) => (paths = chosen)} />
  {/if}
  <JobProgress {job} />
  {#if job?.result}
    <Notice tone="success">{m.tagged(job.result.entities, job.result.notes, job.result.file)}</Notice>
    {#if job.notices.length > 0}
      <Notice tone="warning" title={m.remarks}>
        {#each job.notices as notice, index (index)}<p lang="en">{notice}</p>{/each}
      </Notice>
    {/if}
  {/if}
</Card>

{#if paths}<TagChoices {student} {paths} onclose={() => (paths = undefined)} />{/if}
