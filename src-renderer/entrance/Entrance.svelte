<!-- @component The window while no vault is unlocked. -->
<script lang="ts">
  import { status } from '../app/status.svelte.ts';
  import Create from './Create.svelte';
  import MendKeys from './MendKeys.svelte';
  import Recover from './Recover.svelte';
  import Restore from './Restore.svelte';
  import Unlock from './Unlock.svelte';
  import Welcome from './Welcome.svelte';

  let step = $state<'create' | 'restore' | 'recover' | 'mend'>();
  const onback = () => (step = undefined);
</script>

{#if step === 'create'}
  <Create {onback} />
{:else if step === 'restore'}
  <Restore {onback} />
{:else if step === 'recover'}
  <Recover {onback} />
{:else if step === 'mend'}
  <MendKeys {onback} />
{:else if status.vault}
  <Unlock onforgotten={() => (step = 'recover')} onmend={() => (step = 'mend')} />
{:else}
  <Welcome onchoose={(choice) => (step = choice)} />
{/if}
