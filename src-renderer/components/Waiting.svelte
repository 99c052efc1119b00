<!-- @component A spinner with words. It appears only after a moment, so that a quick answer does not flash it. -->
<script lang="ts">
  import { words } from '../app/vocabulary.ts';
  import Spinner from './Spinner.svelte';

  let { text }: { text?: string } = $props();
</script>

<p class="muted" role="status" data-waiting><Spinner />{text ?? words.loading}</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    padding: 48px var(--space-4);
    animation: appear 0.25s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
