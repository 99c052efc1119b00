<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'neutral' | 'accent' | 'success' | 'warning' | 'danger';
    children: Snippet;
  }

  let { tone = 'neutral', children }: Props = $props();
</script>

<span
  style:color={tone === 'neutral' ? 'var(--muted)' : `var(--${tone})`}
  style:background={tone === 'neutral' ? 'var(--hover)' : `var(--${tone}-soft)`}
>
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 1px var(--space-2);
    border-radius: 999px;
    font-size: 0.75rem;
    font-weight: 550;
    white-space: nowrap;
  }
</style>
