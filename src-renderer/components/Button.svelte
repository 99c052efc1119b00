<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Spinner from './Spinner.svelte';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'link';
    size?: 'small' | 'medium' | 'large';
    icon?: LucideIcon;
    /** The name of a button that shows only its icon. */
    label?: string;
    /** Shows a spinner and ignores clicks, but keeps the keyboard's focus. */
    busy?: boolean;
  }

  let {
    variant = 'secondary',
    size = 'medium',
    icon: Icon,
    label,
    busy,
    onclick,
    children,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={label}
  aria-disabled={busy || undefined}
  onclick={(event) => (busy ? event.preventDefault() : onclick?.(event))}
  {...rest}
  class={[variant, size, { square: !children }, rest.class]}
>
  {#if busy}<Spinner />{:else if Icon}<Icon size={16} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    --height: 36px;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--height);
    padding: 0 14px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    font-weight: 550;
    cursor: pointer;
  }

  button:disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }

  .small {
    --height: 28px;
    gap: 6px;
    padding: 0 10px;
  }

  .large {
    --height: 42px;
    padding: 0 20px;
  }

  .square {
    width: var(--height);
    padding: 0;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  .primary:hover:enabled {
    background: var(--accent-hover);
  }

  .secondary {
    border-color: color-mix(in srgb, var(--line-strong) 55%, transparent);
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
  }

  .secondary:hover:enabled,
  .quiet:hover:enabled {
    background: var(--hover);
  }

  .danger {
    background: var(--danger);
    color: var(--surface);
  }

  .link {
    min-height: 24px;
    padding: 0;
    color: var(--accent);
    text-align: start;
  }

  .link:hover:enabled {
    text-decoration: underline;
  }
</style>
