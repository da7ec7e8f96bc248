/** What the window knows of the catalogue, and where in it the designer is. */
import { create } from 'zustand';
import type { LevelSummary, Pack, StoredLevel } from '../../ipc/catalogue.ts';
import type { Filter } from '../../ipc/library.ts';
import { call } from '../bridge.ts';
import type { Contents } from './changes.ts';

export interface Place {
  /** `null` is the list of all levels. */
  packId: string | null;
  levelId: string | null;
}

interface CatalogueState extends Contents, Place {
  isOpen: boolean;
  summaries: ReadonlyMap<string, LevelSummary>;
  query: string;
  filter: Filter;
  /** The ids that match the pack and the query, as far as they are loaded, out of `total`. */
  listed: readonly string[];
  total: number;
  /** Whether there may be more than `total`, as a wide search is not counted to its end. */
  hasMore: boolean;
}

export const useCatalogue = create<CatalogueState>(() => ({
  isOpen: false,
  packs: [],
  levels: new Map(),
  summaries: new Map(),
  packId: null,
  levelId: null,
  query: '',
  filter: {},
  listed: [],
  total: 0,
  hasMore: false,
}));

export const packOf = ({ packs, packId }: CatalogueState): Pack | undefined =>
  packs.find(({ id }) => id === packId);

export const levelOf = ({ levels, levelId }: CatalogueState): StoredLevel | undefined =>
  levelId === null ? undefined : levels.get(levelId);

export const isNarrowed = ({ query, filter }: CatalogueState): boolean =>
  query !== '' || Object.values(filter).some(Boolean);

export const currentPack = (): Pack | undefined => packOf(useCatalogue.getState());
export const currentLevel = (): StoredLevel | undefined => levelOf(useCatalogue.getState());

/** The latest news of levels that the window does not show. It may have overtaken their listing. */
const overheard = new Map<string, LevelSummary>();
const mostOverheard = 500;

/** An edited level keeps its last status until the new one is known, so that lists do not blink. */
export function learnSummaries(fresh: readonly LevelSummary[]): void {
  useCatalogue.setState((state) => {
    const summaries = new Map(state.summaries);
    for (const summary of fresh) {
      const known = summaries.get(summary.id) ?? overheard.get(summary.id);
      overheard.delete(summary.id);
      const newest = known && known.revision > summary.revision ? known : summary;
      summaries.set(summary.id, { ...newest, status: newest.status ?? known?.status ?? null });
    }
    return { summaries };
  });
}

/** Main announces every level that it analyses; only those that the window has met are kept. */
export function learnAnnounced(announced: readonly LevelSummary[]): void {
  const { summaries, levels } = useCatalogue.getState();
  const isMet = ({ id }: LevelSummary): boolean => summaries.has(id) || levels.has(id);
  for (const summary of announced) if (!isMet(summary)) overheard.set(summary.id, summary);
  for (const id of overheard.keys()) if (overheard.size > mostOverheard) overheard.delete(id);
  // Views ask main again only once the summaries are still, so other news must not stir them.
  if (announced.some(isMet)) learnSummaries(announced.filter(isMet));
}

/** A deleted level that comes back after the bin was emptied counts its revisions from 1 again. */
export function forgetRevisions(ids: readonly string[]): void {
  if (ids.length === 0) return;
  const summaries = new Map(useCatalogue.getState().summaries);
  for (const id of ids) {
    const summary = summaries.get(id);
    if (summary) summaries.set(id, { ...summary, revision: 0 });
  }
  useCatalogue.setState({ summaries });
}

// Every listed row costs time in the list's collection, drawn or not.
const pageSize = 100;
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
  useCatalogue.setState({ total, hasMore, listed: levels.map(({ id }) => id) });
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

export async function loadLevels(ids: readonly string[]): Promise<void> {
  const missing = ids.filter((id) => !useCatalogue.getState().levels.has(id));
  if (missing.length === 0) return;
  const loaded = await call('levels.get', { ids: missing });
  useCatalogue.setState((state) => {
    const levels = new Map(state.levels);
    // An edit made while this was loading is newer than what came back.
    for (const level of loaded) if (!levels.has(level.id)) levels.set(level.id, level);
    return { levels };
  });
}

const wanted = new Set<string>();

/** Rows that scroll into view together share one request. */
export function wantLevel(id: string): void {
  if (wanted.size === 0) {
    queueMicrotask(() => {
      void loadLevels([...wanted]);
      wanted.clear();
    });
  }
  wanted.add(id);
}

let lastOpened: string | null = null;

/** The last level stays on screen until the next is loaded. */
export async function openLevel(levelId: string | null): Promise<void> {
  lastOpened = levelId;
  if (levelId !== null && !useCatalogue.getState().levels.has(levelId)) await loadLevels([levelId]);
  if (lastOpened === levelId) useCatalogue.setState({ levelId });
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
