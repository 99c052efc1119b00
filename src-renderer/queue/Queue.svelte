<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Highlighter from '@lucide/svelte/icons/highlighter';
  import { ask } from '../app/engine.ts';
  import { formatNumber, formatPercent } from '../app/i18n.ts';
  import { load } from '../app/load.svelte.ts';
  import { navigate } from '../app/router.svelte.ts';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Empty from '../components/Empty.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { noteFacts } from '../notes/facts.ts';
  import ListRow from '../notes/ListRow.svelte';
  import { names } from '../notes/names.ts';
  import NoNotes from '../notes/NoNotes.svelte';
  import StatusBadge from '../notes/StatusBadge.svelte';
  import TagNotes from '../notes/TagNotes.svelte';
  import Corrections from './Corrections.svelte';
  import { m } from './messages.ts';

  const queue = load(() => ask('notes.queue', { limit: 25 }));
  const siblings = $derived(queue.value?.notes.map(({ number }) => number) ?? []);

  const open = (number = siblings[0]) =>
    navigate('reader', { number, annotate: true, queue: true, siblings });
</script>

<Page title={m.title} lead={m.lead}>
  {#snippet actions()}
    {#if siblings.length > 0}<Button variant="primary" icon={Highlighter} onclick={() => open()}>
        {m.start}
      </Button>{/if}
  {/snippet}
  <Loaded of={queue}>
    {#snippet children({ finished, total, teacher, notes })}
      {#if total === 0}
        <Card><NoNotes /></Card>
      {:else}
        {const progress = $derived(m.progress(formatNumber(finished), formatNumber(total)))}
        <Card title={progress} lead={teacher || notes.length === 0 ? undefined : m.noTeacher}>
          <ProgressBar label={progress} share={finished / total} />
        </Card>
        {#if teacher?.untagged}<TagNotes
            model={teacher.id}
            text={m.untagged(names.notes(teacher.untagged))}
          />{/if}
        {#if notes.length === 0}
          <Card><Empty icon={CircleCheck} title={m.allDone} text={m.allDoneText} /></Card>
        {:else}
          <Card title={m.next} lead={notes[0]!.confidence === null ? undefined : m.byDoubt} flush>
            {#each notes as note (note.number)}
              <ListRow title={note.id} facts={noteFacts(note)} onclick={() => open(note.number)}>
                {#snippet aside()}
                  {#if note.status === 'draft'}<StatusBadge status="draft" />{/if}
                  {#if note.confidence !== null}<Badge>
                      {m.confidence(formatPercent(note.confidence))}
                    </Badge>{/if}
                {/snippet}
                {note.preview}
              </ListRow>
            {/each}
          </Card>
        {/if}
      {/if}
    {/snippet}
  </Loaded>
  <Corrections />
</Page>
