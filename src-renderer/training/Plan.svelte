<!-- @component The choices of a run, its forecast, and the button. -->
<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import { untrack } from 'svelte';
  import { ask, type Output } from '../app/engine.ts';
  import { formatDuration } from '../app/i18n.ts';
  import { startJob, vaultBusy } from '../app/jobs.ts';
  import { action, load } from '../app/load.svelte.ts';
  import { navigate } from '../app/router.svelte.ts';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Checkbox from '../components/Checkbox.svelte';
  import Choices from '../components/Choices.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import Select from '../components/Select.svelte';
  import Waiting from '../components/Waiting.svelte';
  import { m } from './messages.ts';

  interface Props {
    presets: Output<'training.choices'>['presets'];
    corpora: Output<'corpora.list'>;
  }

  let { presets, corpora }: Props = $props();
  let chosen = $state.raw(untrack(() => corpora.slice(0, 1).map(({ name }) => name)));
  let preset = $state('fast');
  let studentPreset = $state('fast');
  let seed = $state(1);
  let settings = $state('');
  let onCpu = $state(false);

  const found = load(() => ask('training.device'), { afterJobs: false });
  const device = $derived(onCpu ? 'cpu' : found.value?.device);
  const request = $derived({
    corpora: chosen,
    preset,
    studentPreset,
    seed: seed ?? 1,
    set: settings.split(/[\s,;]+/).filter(Boolean),
  });
  const estimate = load(async () =>
    device && chosen.length > 0 ? ask('training.estimate', { ...request, device }) : null,
  );
  const start = action(() => startJob('training.run', { ...request, device: onCpu ? 'cpu' : 'auto' }));

  const options = $derived(presets.map(({ name }) => ({ value: name, ...m.presets[name] })));
  const toggle = (name: string, on: boolean) =>
    (chosen = corpora
      .map((corpus) => corpus.name)
      .filter((each) => (each === name ? on : chosen.includes(each))));
</script>

<Card title={m.plan}>
  <fieldset class="stack tight">
    <legend>{m.corpus}</legend>
    {#each corpora as { name, documents, words } (name)}
      <Checkbox
        label={name}
        hint={m.corpusSize(documents, words)}
        bind:checked={() => chosen.includes(name), (on) => toggle(name, on)}
      />
    {:else}
      <Notice tone="warning">
        {m.noCorpus}
        {#snippet actions()}<Button size="small" onclick={() => navigate('corpora')}>
            {m.addCorpus}
          </Button>{/snippet}
      </Notice>
    {/each}
  </fieldset>
  <Choices label={m.preset} {options} bind:value={preset} />

  <details>
    <summary>{m.more}</summary>
    <div class="columns" style:--column="200px">
      <Select label={m.studentPreset} {options} bind:value={studentPreset} />
      <Field label={m.seed} hint={m.seedHint} type="number" min="0" step="1" bind:value={seed} />
      <Field label={m.settings} hint={m.settingsHint} maxlength={1000} bind:value={settings} />
    </div>
    {#if found.value?.device === 'gpu'}<Checkbox label={m.onCpu} bind:checked={onCpu} />{/if}
  </details>

  <ErrorNotice error={found.error} onretry={found.reload} />
  <ErrorNotice error={start.error ?? estimate.error} />
  <div class="row spread go">
    {#if device}
      <p class="row">
        <Cpu size={18} />
        <span>
          {m.devices[device]}
          {#if estimate.value}<strong>
              {m.estimate(formatDuration(Math.max(120, estimate.value.teacher + estimate.value.student)))}
            </strong>{/if}
          {#if found.value?.device === 'cpu'}<br /><span class="small muted">{m.noGpu}</span>{/if}
        </span>
      </p>
    {:else if found.loading}
      <Waiting text={m.findingDevice} />
    {/if}
    <Button
      variant="primary"
      size="large"
      busy={start.busy}
      disabled={chosen.length === 0 || vaultBusy()}
      onclick={start.run}
    >
      {m.start}
    </Button>
  </div>
</Card>

<style>
  details .columns {
    margin-block: var(--space-3);
  }

  .go {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  p.row {
    flex: 1;
    flex-wrap: nowrap;
    gap: var(--space-3);
  }
</style>
