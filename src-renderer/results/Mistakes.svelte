<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { MISTAKE_KINDS, type MistakeKind } from '../../src-main/evaluation/mistakes.ts';
  import { ask } from '../app/engine.ts';
  import { formatNumber } from '../app/i18n.ts';
  import { load } from '../app/load.svelte.ts';
  import { remember } from '../app/router.svelte.ts';
  import Card from '../components/Card.svelte';
  import Empty from '../components/Empty.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import Segmented from '../components/Segmented.svelte';
  import Pager from '../notes/Pager.svelte';
  import { paging } from '../notes/paging.svelte.ts';
  import { m } from './messages.ts';
  import MistakeRow from './MistakeRow.svelte';

  let {
    model,
    name,
    label,
    kind = '',
  }: { model: number; name: string; label?: string; kind?: MistakeKind | '' } = $props();
  const place = paging(() => kind);
  const found = load(() => ask('results.mistakes', { model, label, kind: kind || undefined, ...place.page }));
</script>

<Page title={m.mistakesOf(name, label ?? m.allLabels)} lead={m.mistakesLead} back>
  <Loaded of={found}>
    {#snippet children({ counts, total, mistakes })}
      <div>
        <Segmented
          label={m.kind}
          options={[
            { value: '' as const, label: m.allKinds },
            ...MISTAKE_KINDS.map((value) => ({
              value,
              label: `${m.kinds[value]} (${formatNumber(counts[value])})`,
            })),
          ]}
          bind:value={() => kind, (kind) => remember({ kind })}
        />
      </div>
      <Card flush>
        {#if total === 0}
          <Empty icon={CircleCheck} title={m.noMistakes} />
        {:else}
          <table>
            <thead><tr><th>{m.kind}</th><th>{m.passage}</th><th>{m.note}</th></tr></thead>
            <tbody>
              {#each mistakes as mistake, index (index)}<MistakeRow {mistake} {model} {name} />{/each}
            </tbody>
          </table>
          <Pager of={place} {total} />
        {/if}
      </Card>
    {/snippet}
  </Loaded>
</Page>
