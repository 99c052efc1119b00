<script lang="ts">
  /** `share` runs from 0 to 1, and is absent while the amount of work is unknown. */
  let { label, share }: { label: string; share?: number } = $props();
  const percent = $derived(share === undefined ? undefined : Math.round(Math.min(1, share) * 100));
</script>

<span class="track" role="progressbar" aria-label={label} aria-valuenow={percent}>
  <span class={{ unknown: percent === undefined }} style:width="{percent ?? 100}%"></span>
</span>

<style>
  span {
    display: block;
    height: 6px;
    border-radius: 3px;
    background: var(--accent);
  }

  .track {
    background: var(--line);
  }

  .unknown {
    background: repeating-linear-gradient(120deg, var(--accent) 0 6px, transparent 6px 12px);
    opacity: 0.5;
  }
</style>
