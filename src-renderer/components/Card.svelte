<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    lead?: string;
    /** No padding round the content: for a table or list that runs to the edges. */
    flush?: boolean;
    actions?: Snippet;
    children?: Snippet;
  }

  let { title, lead, flush = false, actions, children }: Props = $props();
  const id = $props.id();
</script>

<section class={{ flush }} aria-labelledby={title ? id : undefined}>
  {#if title}
    <header>
      <div>
        <h2 {id}>{title}</h2>
        {#if lead}<p class="muted">{lead}</p>{/if}
      </div>
      {#if actions}<div class="row end">{@render actions()}</div>{/if}
    </header>
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    min-width: 0;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  header {
    display: flex;
    align-items: flex-start;
    justify-content: space-between;
    gap: var(--space-5);
  }

  header .row {
    flex: none;
  }

  p {
    max-width: 76ch;
    margin-top: 2px;
  }

  .flush {
    gap: 0;
    padding: 0;
  }

  .flush header {
    padding: 20px 20px var(--space-3);
  }

  .flush :global(tr > :first-child) {
    padding-inline-start: 20px;
  }

  .flush :global(tr > :last-child) {
    padding-inline-end: 20px;
  }
</style>
