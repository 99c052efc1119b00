<!-- @component A passage of a note, with its hits marked. -->
<script lang="ts">
  let { parts }: { parts: { text: string; hit: boolean }[] } = $props();
</script>

<span>
  {#each parts as { text, hit }, index (index)}{#if hit}<mark>{text}</mark>{:else}{text}{/if}{/each}
</span>

<style>
  span {
    overflow-wrap: anywhere;
  }

  mark {
    border-radius: 3px;
    background: light-dark(#ffeca6, #57450e);
    color: var(--text);
    font-weight: 550;
  }
</style>
