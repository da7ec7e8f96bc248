/** Which levels the list shows: those of the open pack that match the search and the filter. */
import { isEqual, throttle } from 'es-toolkit';
import type { Filter } from '../../ipc/library.ts';
import { call } from '../bridge.ts';
import { currentPack, isNarrowed, useCatalogue } from './catalogue.ts';
import { openLevel } from './loading.ts';
import { learnSummaries } from './summaries.ts';

// Every listed row costs time in the list's collection, drawn or not. This is two screens of them.
const pageSize = 40;
let limit = pageSize;
let lastListing = 0;
let lastRefresh = Promise.resolve();

/** Settles once the list is up to date, be it by a refresh that has overtaken this one. */
export function refreshList(): Promise<void> {
  return (lastRefresh = fetchList(++lastListing));
}

async function fetchList(listing: number): Promise<void> {
  const state = useCatalogue.getState();
  const { packId, query, filter } = state;
  const whole = { packId, query: '', limit: Math.max(limit, currentPack()?.levelIds.length ?? 0) };
  // The curve and the pack view show the whole pack, whatever the search.
  if (packId !== null && isNarrowed(state))
    learnSummaries((await call('levels.list', whole)).levels);
  const { total, hasMore = false, levels } = await call('levels.list', { ...whole, query, filter });
  if (listing !== lastListing) return lastRefresh;
  learnSummaries(levels);
  const ids = levels.map(({ id }) => id);
  const now = useCatalogue.getState();
  // A new `listed` draws the list again, and checks a selection that reaches past its rows.
  const hasOnlyGrown = total >= now.total && !isNarrowed(state) && isEqual(ids, now.listed);
  useCatalogue.setState({ total, hasMore, listed: hasOnlyGrown ? now.listed : ids });
}

export function listMore(): void {
  const { total, hasMore } = useCatalogue.getState();
  if (total <= limit && !hasMore) return;
  limit += pageSize;
  void refreshList();
}

export function search(query: string): void {
  limit = pageSize;
  useCatalogue.setState({ query });
  void refreshList();
}

export function filterBy(filter: Filter): void {
  useCatalogue.setState({ filter });
  search(useCatalogue.getState().query);
}

export async function openPack(packId: string | null): Promise<void> {
  limit = pageSize;
  useCatalogue.setState({ packId, query: '', filter: {} });
  await refreshList();
  const { listed, levelId, packId: openId } = useCatalogue.getState();
  if (openId !== packId) return;
  const stays = levelId !== null && (packId === null || listed.includes(levelId));
  if (!stays) await openLevel(listed[0] ?? null);
}

/** While a batch is analysed, news comes faster than the list is worth asking for. */
const refreshSoon = throttle(() => void refreshList(), 400, { edges: ['trailing'] });

/** A level that has just been analysed may now meet the filter, or no longer. */
export function refilter(): void {
  const { tier, verdict, technique, status } = useCatalogue.getState().filter;
  if (tier ?? verdict ?? technique ?? status) refreshSoon();
}
