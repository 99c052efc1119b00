<!-- @component Each label's score for one or two models, as bars and as figures. -->
<script lang="ts">
  import type { Score, ScoreTable } from '../../src-main/evaluation/scores.ts';
  import { formatNumber, formatPercent } from '../app/i18n.ts';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import { m } from './messages.ts';

  /** Below this, one entity more or less moves a score by several points. */
  const FEW_EXAMPLES = 10;

  interface Props {
    columns: { name: string; teacher?: boolean; scores: ScoreTable }[];
    /** Makes each figure a button. The label is absent for the row of all labels. */
    onopen?: (column: number, label?: string) => void;
  }

  let { columns, onopen }: Props = $props();
  const byLabel = $derived(columns.map(({ scores }) => new Map(Object.entries(scores.labels))));
  const examples = (label: string) => Math.max(...byLabel.map((scores) => scores.get(label)?.gold ?? 0));
  const labels = $derived(
    [...new Set(byLabel.flatMap((scores) => [...scores.keys()]))].sort((a, b) => examples(b) - examples(a)),
  );
</script>

{#snippet row(label: string | undefined, scores: (Score | undefined)[])}
  {const gold = $derived(label === undefined ? scores[0]!.gold : examples(label))}
  <tr class={{ all: label === undefined }}>
    <th scope="row">{label ?? m.allLabels}</th>
    <td class="numeric muted">
      {#if gold < FEW_EXAMPLES}<Badge>{m.few}</Badge>{/if}
      {formatNumber(gold)}
    </td>
    <td class="bars" aria-hidden="true">
      {#each scores as score, column (column)}
        <span class={['bar', { teacher: columns[column]!.teacher }]} style:width="{100 * (score?.f1 ?? 0)}%"
        ></span>
      {/each}
    </td>
    {#each scores as score, column (column)}
      {const figure = $derived(formatPercent(score?.f1 ?? 0, 1))}
      <td
        class="numeric"
        title={score && m.plainly(formatPercent(score.recall), formatPercent(score.precision))}
      >
        {#if onopen}
          <Button
            variant="link"
            aria-label="{figure}, {m.mistakesOf(columns[column]!.name, label ?? m.allLabels)}"
            onclick={() => onopen(column, label)}
          >
            {figure}
          </Button>
        {:else}{figure}{/if}
      </td>
    {/each}
  </tr>
{/snippet}

<table>
  <thead>
    <tr>
      <th>{m.label}</th>
      <th class="numeric">{m.examples}</th>
      <td aria-hidden="true"></td>
      {#each columns as { name, teacher } (name)}
        <th class="numeric"><span class={['bar key', { teacher }]}></span>{name}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {@render row(
      undefined,
      columns.map(({ scores }) => scores.micro),
    )}
    {#each labels as label (label)}{@render row(
        label,
        byLabel.map((scores) => scores.get(label)),
      )}{/each}
  </tbody>
</table>

<style>
  tbody :is(th, td) {
    padding-block: 6px;
    overflow-wrap: anywhere;
  }

  .numeric {
    white-space: nowrap;
  }

  .all {
    background: var(--sunken);
  }

  .bars {
    width: 42%;
  }

  .bar {
    display: block;
    min-width: 2px;
    height: 8px;
    margin-block: 2px;
    border-radius: 2px;
    background: var(--accent);

    &.teacher {
      background: repeating-linear-gradient(
        135deg,
        var(--teacher) 0 3px,
        color-mix(in srgb, var(--teacher) 55%, transparent) 0 5px
      );
    }

    &.key {
      display: inline-block;
      width: 16px;
      margin: 0 6px 0 0;
    }
  }
</style>
