<!-- @component One figure with its name. -->
<script lang="ts">
  let { label, value, hint }: { label: string; value: string; hint?: string } = $props();
</script>

<dl>
  <dt class="muted">{label}</dt>
  <dd class="value">{value}</dd>
  {#if hint}<dd class="small muted">{hint}</dd>{/if}
</dl>

<style>
  .value {
    font-size: var(--size-title);
    font-weight: 620;
    letter-spacing: -0.02em;
    line-height: 1.3;
  }
</style>
