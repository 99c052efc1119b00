<!-- @component The form of a screen of the entrance, with its progress, its failure and the way back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { action } from '../app/load.svelte.ts';
  import { words } from '../app/vocabulary.ts';
  import Button from '../components/Button.svelte';
  import ErrorNotice from '../components/ErrorNotice.svelte';

  interface Props {
    submit: string;
    ready?: boolean;
    onsubmit: () => unknown;
    onback?: () => void;
    children: Snippet;
  }

  let { submit, ready = true, onsubmit, onback, children }: Props = $props();
  const submitting = action(() => onsubmit());
</script>

<form
  class="stack"
  onsubmit={(event) => {
    event.preventDefault();
    void submitting.run();
  }}
>
  {@render children()}
  <ErrorNotice error={submitting.error} />
  <div class="row">
    {#if onback}<Button size="large" disabled={submitting.busy} onclick={onback}>{words.back}</Button>{/if}
    <div class="submit">
      <Button type="submit" variant="primary" size="large" busy={submitting.busy} disabled={!ready}>
        {submit}
      </Button>
    </div>
  </div>
</form>

<style>
  .submit {
    display: grid;
    flex: 1;
  }
</style>
