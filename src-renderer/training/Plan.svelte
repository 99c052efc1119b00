<!-- @component The choices of a run, its forecast, and the button. -->
<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import { untrack } from 'svelte';
  import { patientWarning } from '../../src-main/evaluation/readiness.ts';
  import { message } from '../../src-main/messages/catalogue.ts';
  import { ask, type Output } from '../app/engine.ts';
  import { inOwnWords } from '../app/errors/explain.ts';
  import { formatDuration } from '../app/i18n.ts';
  import { startJob, vaultBusy } from '../app/jobs.ts';
  import { action, load } from '../app/load.svelte.ts';
  import { navigate } from '../app/router.svelte.ts';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Checkbox from '../components/fields/Checkbox.svelte';
  import Choices from '../components/fields/Choices.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import Field from '../components/fields/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import Select from '../components/fields/Select.svelte';
  import Waiting from '../components/Waiting.svelte';
  import BuildOn, { choiceOf, isUsable } from './BuildOn.svelte';
  import ChooseCorpora, { usualCorpora } from './ChooseCorpora.svelte';
  import { encoderChoice } from './encoder-choice.ts';
  import { last, type RunChoices } from './last-choices.ts';
  import { m } from './messages.ts';

  interface Props {
    presets: Output<'training.choices'>['presets'];
    encoders: Output<'training.choices'>['encoders'];
    corpora: Output<'corpora.list'>;
    parents: Output<'training.parents'>;
    /** In the training split, with annotated notes. */
    patients: number;
  }

  const HOUR = 3600;
  const TIMES = [HOUR / 4, HOUR, 2 * HOUR, 8 * HOUR, 16 * HOUR, 60 * HOUR];

  let { presets, encoders, corpora, parents, patients }: Props = $props();
  const before = last.choices;
  let ticked = $state.raw(
    untrack(() => before?.corpora?.filter((name) => corpora.some((corpus) => corpus.name === name))),
  );
  let buildOn = $state.raw(before?.buildOn ?? []);
  const picked = $state<RunChoices['picked']>({
    ...before?.picked,
    encoder: untrack(() => encoders.find(({ name }) => name === before?.picked.encoder)?.name),
  });
  let purpose = $state(before?.purpose ?? 'sharing');
  let seconds = $state(before?.seconds ?? 8 * HOUR);
  let seed = $state(before?.seed ?? 1);
  let settings = $state(before?.settings ?? '');
  let onCpu = $state(before?.onCpu ?? false);

  const sharing = $derived(purpose === 'sharing');
  /** It follows the purpose until the officer ticks a box. */
  const chosen = $derived(ticked ?? usualCorpora(corpora, sharing));
  const found = load(() => ask('training.device'), { afterJobs: false });
  const device = $derived(onCpu ? 'cpu' : found.value?.other.device);
  const advice = load(async () =>
    device ? ask('training.recommend', { corpora: chosen, device, seconds }) : null,
  );
  const place = $derived(found.value?.[sharing ? 'protected' : 'other']);
  const fewPatients = $derived(sharing ? patientWarning(patients) : undefined);
  /** None is shown as chosen until the advice has come, which would otherwise change it unnoticed. */
  const shownPreset = $derived(
    picked.preset ?? advice.value?.preset ?? (found.loading || advice.loading ? undefined : 'fast'),
  );
  const preset = $derived(sharing ? 'protected' : (shownPreset ?? 'fast'));
  const studentPreset = $derived(picked.studentPreset ?? (sharing ? 'protected' : 'fast'));
  /** A protected teacher's settings were fixed on the default encoder, and it can start from no private one. */
  const offered = $derived(encoders.filter(({ origin }) => !sharing || origin === 'public'));
  const encoder = $derived(
    encoderChoice(offered, preset, {
      picked: picked.encoder,
      advised: sharing ? undefined : advice.value?.encoder,
    }),
  );
  const usesEncoder = $derived(
    presets.some(({ name, needsEncoder }) => needsEncoder && [preset, studentPreset].includes(name)),
  );
  const request = $derived({
    corpora: chosen,
    preset,
    studentPreset,
    buildOn: parents
      .filter((parent) => isUsable(parent, sharing))
      .map(choiceOf)
      .filter((choice) => buildOn.includes(choice)),
    seed: seed ?? 1,
    set: [...(usesEncoder ? [encoder.setting] : []), ...settings.split(/[\s,;]+/).filter(Boolean)],
  });
  const estimate = load(async () =>
    device && chosen.length > 0 ? ask('training.estimate', { ...request, device }) : null,
  );
  const start = action(() => {
    last.choices = {
      purpose,
      corpora: ticked,
      buildOn,
      picked: { ...picked },
      seconds,
      seed,
      settings,
      onCpu,
    };
    return startJob('training.run', { ...request, device: onCpu ? 'cpu' : 'auto' });
  });

  const options = $derived(
    presets
      .filter(({ name }) => sharing || name !== 'protected')
      .filter(({ needsEncoder }) => !needsEncoder || encoders.length > 0)
      .map(({ name }) => ({ value: name, ...m.presets[name] })),
  );
  const advised = $derived(
    options.map((option) =>
      option.value === advice.value?.preset ? { ...option, label: m.recommended(option.label) } : option,
    ),
  );
  function chooseTime(chosen: number) {
    seconds = chosen;
    picked.preset = undefined;
  }
  function choosePurpose(chosen: typeof purpose) {
    purpose = chosen;
    picked.studentPreset = picked.encoder = undefined;
  }
</script>

<Card title={m.plan}>
  <Choices
    label={m.purpose}
    options={(['sharing', 'clinicians'] as const).map((value) => ({ value, ...m.purposes[value] }))}
    bind:value={() => purpose, choosePurpose}
  />
  {#if !sharing}
    <div class="columns" style:--column="320px">
      <Select
        label={m.time}
        hint={m.timeHint(options.find(({ value }) => value === shownPreset)?.label ?? '…')}
        options={TIMES.map((value) => ({ value, label: formatDuration(value) }))}
        bind:value={() => seconds, chooseTime}
      />
    </div>
  {/if}
  {#if fewPatients}<Notice tone="warning">{inOwnWords(fewPatients)}</Notice>{/if}
  <ChooseCorpora {corpora} bind:chosen={() => chosen, (names) => (ticked = names)} />
  {#if parents.length > 0}<BuildOn offered={parents} {sharing} bind:chosen={buildOn} />{/if}
  {#if encoders.length === 0}
    <p class="row small muted">
      {m.noEncoder}
      <Button variant="quiet" size="small" onclick={() => navigate('encoders')}>{m.seeEncoders}</Button>
    </p>
  {/if}

  <details>
    <summary>{m.more}</summary>
    {#if !sharing}<Choices
        label={m.preset}
        options={advised}
        bind:value={() => shownPreset, (value) => (picked.preset = value)}
      />{/if}
    <div class="columns" style:--column="200px">
      {#if usesEncoder && offered.length > 0}
        <Select
          label={m.encoder}
          options={offered.map(({ name }) => ({ value: name, label: name }))}
          bind:value={() => encoder.name, (value) => (picked.encoder = value)}
        />
      {/if}
      <Select
        label={m.studentPreset}
        {options}
        bind:value={() => studentPreset, (value) => (picked.studentPreset = value)}
      />
      <Field label={m.seed} hint={m.seedHint} type="number" min="0" step="1" bind:value={seed} />
      <Field label={m.settings} hint={m.settingsHint} maxlength={1000} bind:value={settings} />
    </div>
    {#if onCpu || place?.device === 'gpu'}<Checkbox label={m.onCpu} bind:checked={onCpu} />{/if}
  </details>

  <ErrorNotice error={found.error} onretry={found.reload} />
  <ErrorNotice error={start.error ?? estimate.error} />
  <div class="row spread go">
    {#if device}
      <p class="row">
        <Cpu size={18} />
        <span>
          {inOwnWords(onCpu || !place ? message('device/as-asked') : place.reason)}
          {#if estimate.value}<strong>
              {m.estimate(
                formatDuration(
                  Math.max(120, estimate.value.teacher + estimate.value.label + estimate.value.student),
                ),
              )}
            </strong>{/if}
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
  summary {
    margin-bottom: var(--space-2);
  }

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
