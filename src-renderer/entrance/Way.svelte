<!-- @component One of the large buttons of the first screen. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Spinner from '../components/Spinner.svelte';

  interface Props {
    icon: LucideIcon;
    title: string;
    hint: string;
    busy?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }

  let { icon: Icon, title, hint, busy, disabled, onclick }: Props = $props();
</script>

<button {onclick} {disabled}>
  <span class="icon">
    {#if busy}<Spinner size={20} />{:else}<Icon size={20} />{/if}
  </span>
  <span class="text">
    <strong>{title}</strong> <span class="muted small" aria-live="polite">{hint}</span>
  </span>
  <ChevronRight size={16} />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: var(--space-3) 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    text-align: start;
    cursor: pointer;
  }

  button:hover:enabled {
    border-color: var(--accent);
  }

  button:disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }

  .icon {
    display: grid;
    flex: none;
    place-content: center;
    width: 40px;
    height: 40px;
    border-radius: 10px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .text {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
