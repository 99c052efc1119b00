<!-- @component One part of the study, as the engine has worded it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Section } from '../../src-main/evaluation/report/sections.ts';
  import { formatNumber, formatPercent } from '../app/i18n.ts';
  import Card from '../components/Card.svelte';
  import LineChart from '../components/LineChart.svelte';
  import Notice from '../components/Notice.svelte';

  let { section, children }: { section: Section; children: Snippet } = $props();
  const { title, lead, columns, rows, charts = [], remarks = [], warnings = [] } = $derived(section);
</script>

<Card {title} {lead}>
  {#each warnings as warning (warning)}<Notice tone="warning">{warning}</Notice>{/each}
  {#if charts.length > 0}
    <div class="charts">
      {#each charts as { title, across, points } (title)}
        <LineChart
          {title}
          {across}
          lines={[{ name: 'F1', points }]}
          format={formatPercent}
          formatX={formatNumber}
        />
      {/each}
    </div>
  {/if}
  {#if rows.length > 0}
    <table>
      <thead>
        <tr>
          {#each columns as column, at (at)}<th class={{ numeric: at > 0 }}>{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as [name, ...cells], row (row)}
          <tr>
            <th scope="row">{name!.text}</th>
            {#each cells as { text, aside, bar }, at (at)}
              <td class="numeric">
                {text}
                {#if aside}<span class="small muted">({aside})</span>{/if}
                {#if bar !== undefined}<div class="track"><div style:width="{100 * bar}%"></div></div>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#each remarks as remark (remark)}<p class="muted">{remark}</p>{/each}
  <div class="more">{@render children()}</div>
</Card>

<style>
  .charts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-5);
  }

  th,
  td {
    padding-inline: var(--space-2);
  }

  thead th {
    white-space: normal;
  }

  tbody th {
    overflow-wrap: anywhere;
    min-width: 9em;
  }

  span {
    white-space: nowrap;
  }

  .track {
    margin-top: 3px;
    background: var(--line);

    div {
      height: 3px;
      background: var(--accent);
    }
  }

  .more {
    max-width: 280px;

    &:not(:has(*)) {
      display: none;
    }
  }
</style>
