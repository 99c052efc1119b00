<!-- @component The frame of every screen. Its heading takes the focus on arrival, unless the screen has taken it. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onMount, type Snippet } from 'svelte';
  import { goBack } from '../app/router.svelte.ts';
  import { words } from '../app/vocabulary.ts';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    /** One sentence on what the screen is for. */
    lead?: string;
    /** Takes the window's whole width and height, and leaves scrolling to its content. */
    fill?: boolean;
    /** Shows a button that returns to the screen before. */
    back?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lead, fill = false, back = false, actions, children }: Props = $props();
  let page: HTMLElement;
  let heading: HTMLElement;

  onMount(() => {
    if (!page.contains(document.activeElement)) heading.focus();
  });
</script>

<div class={['page', { fill }]} bind:this={page}>
  <header>
    {#if back}<Button variant="quiet" icon={ArrowLeft} label={words.back} onclick={goBack} />{/if}
    <div class="titles">
      <h1 tabindex="-1" bind:this={heading}>{title}</h1>
      {#if lead}<p class="muted">{lead}</p>{/if}
    </div>
    {#if actions}<div class="row end">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    max-width: 1080px;
    margin-inline: auto;
    padding: var(--space-6);
  }

  .fill {
    max-width: none;
    height: 100%;
    padding: var(--space-5);
  }

  header {
    display: flex;
    align-items: flex-start;
    gap: var(--space-3);
  }

  .page:not(.fill) header {
    margin-bottom: var(--space-2);
  }

  .titles {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h1 {
    padding-block: 3px;
  }

  p {
    max-width: 76ch;
  }
</style>
