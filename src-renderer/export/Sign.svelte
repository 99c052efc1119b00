<script lang="ts">
  import type { Output } from '../app/engine.ts';
  import { jobNamed, startJob, vaultBusy } from '../app/jobs.ts';
  import { action } from '../app/load.svelte.ts';
  import { choosePath, datedName } from '../app/paths.ts';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import Field from '../components/Field.svelte';
  import JobProgress from '../components/JobProgress.svelte';
  import Notice from '../components/Notice.svelte';
  import OwnPassphrase from '../components/OwnPassphrase.svelte';
  import { m } from './messages.ts';

  let { audit }: { audit: Output<'export.test'> } = $props();
  const form = $state({ recipient: '', reason: '', passphrase: '' });
  const job = $derived(jobNamed('export.run'));

  const sign = action(async (event: SubmitEvent) => {
    event.preventDefault();
    const file = await choosePath({ kind: 'save', title: m.sign, name: datedName('student', 'onnx') });
    if (file) await startJob('export.run', { ...form, student: audit.student, file });
  });
</script>

<Card title={m.signing} lead={m.signingLead}>
  {#if audit.exports.length > 0}<Notice>{m.addsUp(audit.exports.length)}</Notice>{/if}
  <form class="stack" onsubmit={sign.run}>
    <div class="columns">
      <Field
        label={m.recipient}
        hint={m.recipientHint}
        required
        maxlength={1000}
        bind:value={form.recipient}
      />
      <OwnPassphrase label={m.passphrase} bind:value={form.passphrase} />
    </div>
    {#if audit.gate.state === 'needs-reason'}
      <Field label={m.reason} hint={m.reasonHint} required maxlength={1000} bind:value={form.reason} />
    {/if}
    <ErrorNotice error={sign.error} />
    <JobProgress {job} />
    {#if job?.state !== 'running'}
      <div>
        <Button type="submit" variant="primary" size="large" busy={sign.busy} disabled={vaultBusy()}>
          {m.sign}
        </Button>
      </div>
    {/if}
  </form>
</Card>
