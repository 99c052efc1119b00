<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import Send from '@lucide/svelte/icons/send';
  import Badge from '../components/Badge.svelte';
  import { m } from './messages.ts';
  import type { Step } from './steps.ts';

  let { steps, next }: { steps: Step[]; next?: Step } = $props();
</script>

<ol>
  {#each steps as step, index (step.id)}
    {const state = $derived(step.done ? 'done' : step === next ? 'next' : 'later')}
    <li class={state} aria-current={state === 'next' ? 'step' : undefined}>
      <span class="mark" aria-hidden="true">
        {#if step.done}<Check size={15} strokeWidth={3} />{:else}{index + 1}{/if}
      </span>
      <div>
        <strong>{m.steps[step.id]}</strong>
        {#if step.outcome}<span class="visually-hidden">{m.states[state]}</span>{/if}
        <p class="muted small">{step.outcome ?? m.states[state]}</p>
      </div>
      {#if step.id === 'student' || step.id === 'export'}
        <Badge tone="accent"><Send size={12} />{m.leaves}</Badge>
      {:else}
        <Badge><Lock size={12} />{m.stays}</Badge>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 14px;
    margin: 0;
    padding: 0;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 14px;
  }

  li:not(:last-child)::after {
    content: '';
    position: absolute;
    top: calc(50% + 17px);
    left: 13px;
    width: 2px;
    height: calc(100% - 20px);
    background: var(--line);
  }

  li.done::after {
    background: var(--accent);
  }

  .mark {
    display: grid;
    place-content: center;
    width: 28px;
    height: 28px;
    border: 2px solid var(--line);
    border-radius: 50%;
    color: var(--muted);
    font-size: var(--size-small);
    font-weight: 600;
  }

  .next .mark,
  .done .mark {
    border-color: var(--accent);
    color: var(--accent);
  }

  .done .mark {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
