<!-- @component Says that there is nothing here yet, and what to do about it. Its children are the buttons. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon: LucideIcon;
    title: string;
    text?: string;
    children?: Snippet;
  }

  let { icon: Icon, title, text, children }: Props = $props();
</script>

<div class="empty">
  <span><Icon size={22} /></span>
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding: 48px var(--space-5);
    text-align: center;
  }

  span {
    display: flex;
    margin-bottom: var(--space-2);
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  p {
    max-width: 52ch;
  }

  .row {
    margin-top: var(--space-3);
  }
</style>
