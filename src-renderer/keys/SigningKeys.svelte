<script lang="ts">
  import { ask } from '../app/engine.ts';
  import { formatTime } from '../app/i18n.ts';
  import { load } from '../app/load.svelte.ts';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Loaded from '../components/Loaded.svelte';
  import { m } from './messages.ts';

  const keys = load(() => ask('keys.signing'));
  let asking = $state(false);
</script>

<Card title={m.signing} lead={m.signingLead} flush>
  {#snippet actions()}
    <Button onclick={() => (asking = true)}>{m.signingStart}</Button>
  {/snippet}
  <Loaded of={keys}>
    {#snippet children(list)}
      <table>
        <thead><tr><th>{m.fingerprint}</th><th>{m.created}</th><th>{m.state}</th></tr></thead>
        <tbody>
          {#each list as { id, fingerprint, createdAt, retiredAt } (id)}
            <tr>
              <td><code>{fingerprint}</code></td>
              <td>{formatTime(createdAt)}</td>
              <td class="muted">
                {#if retiredAt}{m.retired(formatTime(retiredAt))}{:else}<Badge tone="success">
                    {m.inUse}
                  </Badge>{/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/snippet}
  </Loaded>
</Card>

{#if asking}
  <Dialog
    title={m.signingQuestion}
    lead={m.signingWarning}
    submit={m.rotate}
    onsubmit={() => ask('keys.rotateSigning').then(keys.reload)}
    onclose={() => (asking = false)}
  />
{/if}
