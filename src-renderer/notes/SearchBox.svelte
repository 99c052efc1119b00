<!-- @component A search field whose value changes when the typing pauses. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';

  const PAUSE_MS = 100;

  let { label, value = $bindable() }: { label: string; value: string } = $props();
  let timer: ReturnType<typeof setTimeout>;

  function wait(typed: string) {
    clearTimeout(timer);
    timer = setTimeout(() => (value = typed), PAUSE_MS);
  }
</script>

<div>
  <Search size={16} />
  <input
    type="search"
    maxlength="500"
    aria-label={label}
    placeholder={label}
    {value}
    oninput={({ currentTarget }) => wait(currentTarget.value)}
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1 1 200px;
    align-items: center;
  }

  div > :global(svg) {
    position: absolute;
    left: 11px;
    color: var(--muted);
  }

  input {
    flex: 1;
    padding-inline-start: 34px;
  }
</style>
