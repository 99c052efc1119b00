<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import { shortcuts } from './shortcuts.ts';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={shortcuts.title} wide {onclose}>
  <div class="columns">
    {#each shortcuts.groups as { title, rows } (title)}
      <div class="stack tight">
        <h3>{title}</h3>
        <dl class="facts small">
          {#each rows as [keys, effect] (keys)}
            <dt><kbd>{keys}</kbd></dt>
            <dd>{effect}</dd>
          {/each}
        </dl>
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    --column: 280px;
  }

  dl.facts {
    column-gap: var(--space-3);
  }

  kbd {
    white-space: nowrap;
  }
</style>
