<!--
@component A modal dialog, open for as long as it is mounted: put it in an `{#if}`. With `onsubmit` it is a form that
shows its own progress and failure, and closes when the work succeeds.
-->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { action } from '../app/load.svelte.ts';
  import { words } from '../app/vocabulary.ts';
  import Button from './Button.svelte';
  import ErrorNotice from './ErrorNotice.svelte';

  interface Props {
    title: string;
    lead?: string;
    onclose: () => void;
    onsubmit?: () => unknown;
    /** The words on the button that submits. */
    submit?: string;
    /** Whether the form may be submitted yet. */
    ready?: boolean;
    danger?: boolean;
    wide?: boolean;
    children?: Snippet;
  }

  let { title, lead, onclose, onsubmit, submit, ready = true, danger, wide, children }: Props = $props();
  let dialog: HTMLDialogElement | undefined;
  const id = $props.id();

  const submitting = action(async () => {
    await onsubmit?.();
    dialog?.close();
  });

  onMount(() => dialog?.showModal());
</script>

<dialog
  bind:this={dialog}
  class={{ wide }}
  aria-labelledby={id}
  onclose={() => onclose()}
  oncancel={(event) => submitting.busy && event.preventDefault()}
>
  <form
    class="stack"
    onsubmit={(event) => {
      event.preventDefault();
      void submitting.run();
    }}
  >
    <div>
      <h2 {id}>{title}</h2>
      {#if lead}<p class="muted">{lead}</p>{/if}
    </div>
    {@render children?.()}
    <ErrorNotice error={submitting.error} />
    <div class="row end">
      <Button disabled={submitting.busy} onclick={() => dialog?.close()}>
        {onsubmit ? words.cancel : words.close}
      </Button>
      {#if onsubmit}
        <Button
          type="submit"
          variant={danger ? 'danger' : 'primary'}
          busy={submitting.busy}
          disabled={!ready}
        >
          {submit ?? words.save}
        </Button>
      {/if}
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: 480px;
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow-raised);
  }

  .wide {
    width: 760px;
  }

  dialog::backdrop {
    background: #0a121380;
  }

  h2 {
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }

  p {
    margin-top: var(--space-1);
  }
</style>
