import { untrack } from 'svelte';

const PAGE_SIZE = 40;

export interface Paging {
  offset: number;
  readonly page: { offset: number; limit: number };
}

/** A place in a list, which returns to the top when what `filter` reads changes. */
export function paging(filter: () => unknown, start = 0): Paging {
  const key = $derived(JSON.stringify(filter()));
  let place = $state.raw({ key: untrack(() => key), offset: start });
  const offset = $derived(place.key === key ? place.offset : 0);
  return {
    get offset() {
      return offset;
    },
    set offset(value) {
      place = { key, offset: value };
    },
    get page() {
      return { offset, limit: PAGE_SIZE };
    },
  };
}
