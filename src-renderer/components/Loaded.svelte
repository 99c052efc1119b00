<!-- @component The loading and error states of a `load()`. Its child snippet receives the value. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Loading } from '../app/load.svelte.ts';
  import ErrorNotice from './ErrorNotice.svelte';
  import Waiting from './Waiting.svelte';

  let { of, waiting, children }: { of: Loading<Value>; waiting?: string; children: Snippet<[Value]> } =
    $props();
</script>

{#if of.value !== undefined}
  {@render children(of.value)}
{:else if of.loading}
  <Waiting text={waiting} />
{:else}
  <ErrorNotice error={of.error} onretry={of.reload} />
{/if}
