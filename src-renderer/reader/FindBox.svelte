<!-- @component Finds words in the note. Enter selects the next one. -->
<script lang="ts">
  import { formatNumber } from '../app/i18n.ts';
  import { m } from './messages.ts';
  import type { Reading } from './reading.svelte.ts';

  let { reading, onleave }: { reading: Reading; onleave: () => void } = $props();
  let input: HTMLInputElement;

  export function focus() {
    input.select();
  }

  function press({ key, shiftKey }: KeyboardEvent) {
    const { hits } = reading;
    const from = reading.spans[0]?.start ?? -1;
    const hit = shiftKey
      ? (hits.findLast(({ start }) => start < from) ?? hits.at(-1))
      : (hits.find(({ start }) => start > from) ?? hits[0]);
    if (key === 'Enter' && hit) reading.selectText([hit]);
    else if (key === 'Escape') onleave();
  }
</script>

<span class="small muted numeric" role="status">
  {#if reading.query.trim()}{m.found(formatNumber(reading.hits.length))}{/if}
</span>
<input
  type="text"
  class="small"
  maxlength="200"
  aria-label={m.find}
  placeholder={m.find}
  bind:this={input}
  bind:value={reading.query}
  onkeydown={press}
/>

<style>
  input {
    width: 140px;
    min-height: 30px;
    padding-block: 2px;
  }
</style>
