<script lang="ts">
  import type { Output } from '../app/engine.ts';
  import { formatTime } from '../app/i18n.ts';
  import { words } from '../app/vocabulary.ts';
  import Badge from '../components/Badge.svelte';
  import { actionName, isRefusal } from './actions.ts';
  import { m } from './messages.ts';

  type Entry = Output<'auditLog.page'>['entries'][number];
  let { entries }: { entries: Entry[] } = $props();

  const describe = ({ details }: Entry) =>
    Object.entries(details)
      .map(([name, value]) => [name, [value].flat().join(', ')])
      .filter(([, value]) => value !== '')
      .map((pair) => pair.join(': '))
      .join(' · ');
</script>

<table>
  <thead>
    <tr>
      <th class="numeric">{m.sequence}</th><th>{m.time}</th><th>{words.account}</th><th>{m.action}</th><th>
        {m.details}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each entries as entry (entry.sequence)}
      <tr>
        <td class="numeric muted">{entry.sequence}</td>
        <td><time datetime={entry.time} title={entry.time}>{formatTime(entry.time)}</time></td>
        <td>{entry.account}</td>
        <td class="action" title={entry.action}>
          {#if isRefusal(entry.action)}<Badge tone="danger">
              {actionName(entry.action)}
            </Badge>{:else}{actionName(entry.action)}{/if}
        </td>
        <td class="details muted small">{describe(entry)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  time {
    white-space: nowrap;
  }

  .action {
    min-width: 180px;
  }

  .details {
    width: 34%;
    overflow-wrap: anywhere;
  }
</style>
