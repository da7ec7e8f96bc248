import { tolerance } from './curve.ts';
import type { RatedEntry } from './entry.ts';

export interface Criteria {
  target: number;
  allowsRating(rating: number): boolean;
  /** Like `allowsRating`, but slower, so it is asked only of the nearest. */
  canContinue(rating: number): boolean;
  allowsLevel(entry: RatedEntry): boolean;
  /** Among levels equally near the target, the lowest comes first. */
  penaltyOf(entry: RatedEntry): number;
}

/**
 * The levels still to be placed, on one shelf for each rating. Ratings are tenths, so a slot looks
 * at about a hundred shelves however long the campaign is.
 */
export class Stock {
  readonly #shelves = new Map<number, RatedEntry[]>();

  constructor(entries: readonly RatedEntry[]) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: RatedEntry): void {
    const shelf = this.#shelves.get(entry.rating.overall) ?? [];
    shelf.push(entry);
    this.#shelves.set(entry.rating.overall, shelf);
  }

  remove(entry: RatedEntry): void {
    const shelf = this.#shelves.get(entry.rating.overall) ?? [];
    shelf.splice(shelf.indexOf(entry), 1);
    if (shelf.length === 0) this.#shelves.delete(entry.rating.overall);
  }

  /** Rising, with each rating as often as it occurs, but at most `copies` times. */
  ratings(copies = 1): number[] {
    const ratings: number[] = [];
    for (const [rating, { length }] of [...this.#shelves].sort(([a], [b]) => a - b)) {
      for (let copy = 0; copy < Math.min(copies, length); copy++) ratings.push(rating);
    }
    return ratings;
  }

  /** Up to `count` levels that qualify, best first. */
  nearest(criteria: Criteria, count: number): RatedEntry[] {
    const distanceOf = (rating: number): number => Math.abs(rating - criteria.target);
    const ratings = [...this.#shelves.keys()]
      .filter(criteria.allowsRating)
      .sort((a, b) => distanceOf(a) - distanceOf(b) || a - b);
    const best: { entry: RatedEntry; distance: number; penalty: number }[] = [];
    for (const rating of ratings) {
      const distance = distanceOf(rating);
      const beats = (other: (typeof best)[number], penalty: number): boolean =>
        distance <= other.distance + tolerance && penalty < other.penalty;
      if (best.length === count && !beats(best[count - 1], 0)) continue;
      if (!criteria.canContinue(rating)) continue;
      for (const entry of this.#shelves.get(rating) ?? []) {
        if (best.length === count && !beats(best[count - 1], 0)) break;
        if (!criteria.allowsLevel(entry)) continue;
        const penalty = criteria.penaltyOf(entry);
        const place = best.findIndex((other) => beats(other, penalty));
        best.splice(place < 0 ? best.length : place, 0, { entry, distance, penalty });
        best.length = Math.min(best.length, count);
      }
    }
    return best.map(({ entry }) => entry);
  }
}
