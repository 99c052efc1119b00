<script lang="ts">
  import { ask } from '../app/engine.ts';
  import { load } from '../app/load.svelte.ts';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import { checkName, describeCheck } from './describe.ts';
  import { m } from './messages.ts';

  const TONES = { ok: 'success', warning: 'warning', failed: 'danger' } as const;
  let selfTest = $state(false);
  const report = load(() => ask('health.doctor', { selfTest }), { afterJobs: false });

  function test() {
    selfTest = true;
    report.reload();
  }
</script>

<Card title={m.machine} lead={m.machineLead} flush>
  {#snippet actions()}
    <Button busy={selfTest && report.loading} onclick={test}>{m.selfTest}</Button>
  {/snippet}
  <Loaded of={report} waiting={m.examining}>
    {#snippet children({ checks })}
      <table>
        <thead>
          <tr>
            {#each m.columns as column (column)}<th>{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each checks as check (check.name)}
            {const details = $derived(describeCheck(check))}
            <tr>
              <th scope="row">{checkName(check)}</th>
              <td><Badge tone={TONES[check.state]}>{m.states[check.state]}</Badge></td>
              <td lang={details.lang}>{details.text}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/snippet}
  </Loaded>
</Card>

<style>
  th {
    white-space: nowrap;
  }

  td {
    overflow-wrap: anywhere;
  }
</style>
