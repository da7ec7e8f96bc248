/** What the window knows of the catalogue, and where in it the designer is. */
import { create } from 'zustand';
import type { LevelSummary, Pack, StoredLevel } from '../../ipc/catalogue.ts';
import type { Filter } from '../../ipc/library.ts';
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
