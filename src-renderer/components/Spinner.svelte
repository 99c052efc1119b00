<script lang="ts">
  let { size = 16 }: { size?: number } = $props();
</script>

<span style:width="{size}px" class="spinner" aria-hidden="true"></span>

<style>
  .spinner {
    display: inline-block;
    flex: none;
    aspect-ratio: 1;
    border: 2px solid currentColor;
    border-right-color: transparent;
    border-radius: 50%;
    /* In steps, so that a machine with no GPU spends its cores on training and not on this. */
    animation: turn 1s steps(8) infinite;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
