<script lang="ts">
  import type { Result } from '../../src-main/release/results.ts';
  import Badge from '../components/Badge.svelte';
  import { wording } from './wording.ts';

  const TONES = {
    passed: 'success',
    failed: 'danger',
    inconclusive: 'warning',
    'not-run': 'neutral',
  } as const;

  let { result = 'not-run' }: { result?: Result | 'not-run' } = $props();
</script>

<Badge tone={TONES[result]}>{wording.results[result]}</Badge>
