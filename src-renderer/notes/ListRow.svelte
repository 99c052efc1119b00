<!-- @component A row of a list that leads somewhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    facts: (string | null | false | undefined)[];
    onclick: () => void;
    /** At the end of the first line. */
    aside?: Snippet;
    children?: Snippet;
  }

  let { title, facts, onclick, aside, children }: Props = $props();
</script>

<button type="button" data-row {onclick}>
  <span class="row">
    <strong>{title}</strong>
    <span class="facts small muted">{facts.filter(Boolean).join(' · ')}</span>
    {@render aside?.()}
  </span>
  {#if children}<span class="passage muted">{@render children()}</span>{/if}
</button>

<style>
  button {
    display: grid;
    gap: 2px;
    width: 100%;
    padding: var(--space-3) 20px;
    border: 0;
    background: none;
    outline-offset: -2px;
    overflow-wrap: anywhere;
    text-align: start;
    cursor: pointer;
  }

  button:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  button:hover {
    background: color-mix(in srgb, var(--hover) 55%, transparent);
  }

  .facts {
    flex: 1;
  }

  .passage {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
