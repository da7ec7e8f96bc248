import type { Rating } from '../analysis.ts';
import type { Level } from '../level.ts';
import { titleOf } from '../pack/stage.ts';
import { kindNamed } from '../registry.ts';

/** What a campaign needs to know of a level. */
export interface Entry {
  id: string;
  title: string;
  kind: string;
  size: string;
  rating: Pick<Rating, 'overall' | 'dimensions'> | null;
  isPinned?: boolean;
}

export type RatedEntry = Entry & { rating: NonNullable<Entry['rating']> };

export const isRated = (entry: Entry): entry is RatedEntry => entry.rating !== null;

export function entryOf(id: string, level: Level, rating: Entry['rating']): Entry {
  const { kind } = level;
  return { id, title: titleOf(level), kind, size: kindNamed(kind).sizeOf(level), rating };
}
