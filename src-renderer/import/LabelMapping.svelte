<!-- @component Gives each of some labels another name, or leaves it out. `pairs` holds only the changes. -->
<script lang="ts">
  import { ask } from '../app/engine.ts';
  import { formatNumber } from '../app/i18n.ts';
  import { action } from '../app/load.svelte.ts';
  import { choosePath } from '../app/paths.ts';
  import Button from '../components/Button.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import { m } from './messages.ts';

  interface Props {
    labels: { label: string; entities?: number }[];
    /** The vault's labels, which are offered as one types. */
    known: string[];
    pairs: [string, string | null][];
  }

  let { labels, known, pairs = $bindable() }: Props = $props();
  const id = $props.id();
  const targets = $derived(new Map(pairs));

  function change(label: string, target: string | null) {
    pairs = pairs.filter(([from]) => from !== label);
    if (target !== '') pairs = [...pairs, [label, target]];
  }

  const fromFile = action(async () => {
    const file = await choosePath({ kind: 'file', title: m.loadMap });
    if (file) pairs = await ask('import.labelMap', { file });
  });
</script>

<div class="scroll">
  <table>
    <thead><tr><th>{m.keep}</th><th>{m.label}</th><th>{m.becomes}</th></tr></thead>
    <tbody>
      {#each labels as { label, entities } (label)}
        {const dropped = $derived(targets.get(label) === null)}
        <tr>
          <td>
            <input
              type="checkbox"
              aria-label="{m.keep} {label}"
              checked={!dropped}
              onchange={() => change(label, dropped ? '' : null)}
            />
          </td>
          <th scope="row">
            {label}
            {#if entities}<span class="small muted">({formatNumber(entities)})</span>{/if}
          </th>
          <td>
            <input
              aria-label="{label}: {m.becomes}"
              list={id}
              maxlength="100"
              placeholder={dropped ? m.leftOut : label}
              disabled={dropped}
              value={targets.get(label) ?? ''}
              onchange={({ currentTarget }) => change(label, currentTarget.value.trim())}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<datalist {id}>
  {#each known as label (label)}<option value={label}></option>{/each}
</datalist>
<ErrorNotice error={fromFile.error} />
<div><Button size="small" onclick={fromFile.run}>{m.loadMap}</Button></div>

<style>
  .scroll {
    max-height: 340px;
    overflow: auto;
  }

  td,
  tbody th {
    padding-block: var(--space-1);
  }

  td:first-child {
    width: 1%;
  }

  td:last-child input {
    width: 100%;
    min-height: 30px;
    padding-block: 2px;
  }
</style>
