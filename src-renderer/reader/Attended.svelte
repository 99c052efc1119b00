<!-- @component For a model with attention: the sentences that it leant on most for the selected entity. -->
<script lang="ts">
  import type { Span } from '../../src-main/text/document.ts';
  import { ask, type Output } from '../app/engine.ts';
  import { formatPercent } from '../app/i18n.ts';
  import { action } from '../app/load.svelte.ts';
  import Button from '../components/Button.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';
  import { m } from './messages.ts';
  import type { Reading } from './reading.svelte.ts';

  let { reading, model, span }: { reading: Reading; model: number; span: Span } = $props();
  let sentences = $state.raw<Output<'notes.attention'>>();
  const find = action(
    async () => (sentences = await ask('notes.attention', { number: reading.note.number, model, span })),
  );
</script>

{#if sentences}
  <ol class="stack tight small" aria-label={m.attended}>
    {#each sentences as { start, end, weight } (start)}
      <li>
        <strong>{formatPercent(weight)}</strong>
        <span class="muted">{reading.offsets.slice(start, end)}</span>
      </li>
    {/each}
  </ol>
{:else}
  <div><Button size="small" busy={find.busy} onclick={find.run}>{m.attended}</Button></div>
  <ErrorNotice error={find.error} />
{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
