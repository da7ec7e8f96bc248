import type { Rating } from '../../kit/analysis.ts';
import type { Level } from '../../kit/level.ts';
import { titleOf, type Registry } from '../registry.ts';

/** What a campaign needs to know of a level. */
export interface Entry {
  id: string;
  title: string;
  kind: string;
  size: string;
  rating: Pick<Rating, 'overall' | 'dimensions' | 'length'> | null;
  isPinned?: boolean;
  /** Those that its walk needs, and the one that it is the lesson for. */
  techniques?: string[];
  teaches?: string;
}

export type RatedEntry = Entry & { rating: NonNullable<Entry['rating']> };

export const isRated = (entry: Entry): entry is RatedEntry => entry.rating !== null;

export const techniqueTaughtBy = ({ teaches }: Level): string | undefined =>
  typeof teaches === 'string' ? teaches : undefined;

export function entryOf(
  registry: Registry,
  id: string,
  level: Level,
  rating: Entry['rating'],
): Entry {
  const { kind } = level;
  return {
    id,
    title: titleOf(registry, level),
    kind,
    size: registry.kindNamed(kind).sizeOf(level),
    rating,
    teaches: techniqueTaughtBy(level),
  };
}
