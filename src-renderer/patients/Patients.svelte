<script lang="ts">
  import Contact from '@lucide/svelte/icons/contact';
  import { untrack } from 'svelte';
  import { ask } from '../app/engine.ts';
  import { load } from '../app/load.svelte.ts';
  import { navigate, remember } from '../app/router.svelte.ts';
  import Card from '../components/Card.svelte';
  import Empty from '../components/Empty.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { period } from '../notes/facts.ts';
  import ListRow from '../notes/ListRow.svelte';
  import { names } from '../notes/names.ts';
  import Pager from '../notes/Pager.svelte';
  import { paging } from '../notes/paging.svelte.ts';
  import SearchBox from '../notes/SearchBox.svelte';
  import { m } from './messages.ts';

  let given: { query?: string; offset?: number } = $props();
  let query = $state(untrack(() => given.query ?? ''));
  const place = paging(
    () => query,
    untrack(() => given.offset),
  );
  const found = load(() => ask('patients.list', { query, page: place.page }));

  function open(patient: string) {
    remember({ query, offset: place.offset });
    navigate('patient', { patient });
  }
</script>

<Page title={m.title} lead={m.lead}>
  <div class="row" role="search"><SearchBox label={m.search} bind:value={query} /></div>
  <Loaded of={found}>
    {#snippet children({ patients, total })}
      <p class="muted" role="status">{names.patients(total)}</p>
      <Card flush>
        {#each patients as row (row.patient)}
          <ListRow
            title={row.patient}
            facts={[names.notes(row.notes), period(row)]}
            onclick={() => open(row.patient)}
          />
        {:else}
          <Empty icon={Contact} title={m.none} text={query ? m.noMatch : m.noIds} />
        {/each}
        <Pager of={place} {total} />
      </Card>
    {/snippet}
  </Loaded>
</Page>
