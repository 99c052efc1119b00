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
    encoders: Output<'training.choices'>['encoders'];
    corpora: Output<'corpora.list'>;
  }

  let { presets, encoders, corpora }: Props = $props();
  /** All that the vault holds, or else the first bundled one: one small corpus alone makes a poor student. */
  let chosen = $state.raw(
    untrack(() => corpora.filter(({ inVault }, at) => inVault || at === 0).map(({ name }) => name)),
  );
  /** Until the user picks, the recommendation stands. */
  const picked = $state<{ preset?: string; encoder?: string }>({});
  let studentPreset = $state('fast');
  let seed = $state(1);
  let settings = $state('');
  let onCpu = $state(false);

  const found = load(() => ask('training.device'), { afterJobs: false });
  const device = $derived(onCpu ? 'cpu' : found.value?.device);
  const advice = load(async () => (device ? ask('training.recommend', { corpora: chosen, device }) : null));
  const preset = $derived(picked.preset ?? advice.value?.preset ?? 'fast');
  const encoder = $derived(picked.encoder ?? advice.value?.encoder ?? encoders[0]?.name ?? '');
  const usesEncoder = $derived(
    presets.some(({ name, needsEncoder }) => needsEncoder && [preset, studentPreset].includes(name)),
  );
  const request = $derived({
    corpora: chosen,
    preset,
    studentPreset,
    seed: seed ?? 1,
    set: [...(usesEncoder ? [`encoder=${encoder}`] : []), ...settings.split(/[\s,;]+/).filter(Boolean)],
  });
  const estimate = load(async () =>
    device && chosen.length > 0 ? ask('training.estimate', { ...request, device }) : null,
  );
  const start = action(() => startJob('training.run', { ...request, device: onCpu ? 'cpu' : 'auto' }));

  const options = $derived(
    presets
      .filter(({ needsEncoder }) => !needsEncoder || encoders.length > 0)
      .map(({ name }) => ({ value: name, ...m.presets[name] })),
  );
  const advised = $derived(
    options.map((option) =>
      option.value === advice.value?.preset ? { ...option, label: m.recommended(option.label) } : option,
    ),
  );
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
  <Choices label={m.preset} options={advised} bind:value={() => preset, (value) => (picked.preset = value)} />
  {#if usesEncoder}
    <Select
      label={m.encoder}
      options={encoders.map(({ name }) => ({ value: name, label: name }))}
      bind:value={() => encoder, (value) => (picked.encoder = value)}
    />
  {:else if encoders.length === 0}
    <p class="row small muted">
      {m.noEncoder}
      <Button variant="quiet" size="small" onclick={() => navigate('encoders')}>{m.seeEncoders}</Button>
    </p>
  {/if}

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
              {m.estimate(
                formatDuration(
                  Math.max(120, estimate.value.teacher + estimate.value.label + estimate.value.student),
                ),
              )}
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
      disabled={chosen.length === 0 || found.loading || advice.loading || vaultBusy()}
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
