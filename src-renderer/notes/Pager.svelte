<!-- @component Previous and next page, under a list that has more than one. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { formatNumber } from '../app/i18n.ts';
  import Button from '../components/Button.svelte';
  import { m } from './messages.ts';
  import type { Paging } from './paging.svelte.ts';

  let { of, total }: { of: Paging; total: number } = $props();
  const { offset, limit } = $derived(of.page);
  let pager = $state<HTMLElement>();

  function turn(step: number) {
    of.offset = Math.max(0, offset + step * limit);
    pager?.parentElement?.scrollIntoView({ block: 'start' });
  }
</script>

{#if total > limit || offset > 0}
  <div class="row end" bind:this={pager}>
    <span class="small muted numeric">
      {formatNumber(offset + 1)}–{formatNumber(Math.min(total, offset + limit))}
    </span>
    <Button
      size="small"
      icon={ChevronLeft}
      label={m.previousPage}
      disabled={offset === 0}
      onclick={() => turn(-1)}
    />
    <Button
      size="small"
      icon={ChevronRight}
      label={m.nextPage}
      disabled={offset + limit >= total}
      onclick={() => turn(1)}
    />
  </div>
{/if}

<style>
  div {
    padding: var(--space-3) 20px;
    border-top: 1px solid var(--line);
  }
</style>
