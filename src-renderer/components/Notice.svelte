<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'info' | 'success' | 'warning' | 'danger';
    title?: string;
    actions?: Snippet;
    children?: Snippet;
  }

  let { tone = 'info', title, actions, children }: Props = $props();
  const Icon = $derived(
    { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert }[tone],
  );
  const colour = $derived(tone === 'info' ? 'accent' : tone);
</script>

<div class="notice" role={tone === 'danger' ? 'alert' : 'status'} style:background="var(--{colour}-soft)">
  <span style:color="var(--{colour})"><Icon size={18} /></span>
  <div class="text">
    {#if title}<strong>{title}</strong>{/if}
    {#if children}<div>{@render children()}</div>{/if}
  </div>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: flex-start;
    gap: 10px;
    padding: var(--space-3) 14px;
    border-radius: var(--radius);
  }

  span {
    display: flex;
    padding-top: 1px;
  }

  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .row {
    align-self: center;
    margin-block: -4px;
  }
</style>
