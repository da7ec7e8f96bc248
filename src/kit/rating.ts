/**
 * A kind measures what a level demands of a player, in parts that add up. One curve turns that sum
 * into a rating, on which each tier is two points wide.
 */
import { tiers, type Hardness, type Rating, type Tier } from './analysis.ts';
import type { Cell } from './cell.ts';
import { sumOf } from './collections.ts';

/** What each dimension adds to a level's demand. 0 is nothing at all. */
export type Demands = Record<string, number>;

export interface RatingModel {
  /** Names the kind's walk, measures and reference table. A change to any of them needs a new one. */
  version: string;
  /** The demand at which each tier after the first begins. `npm run reference` rebuilds it. */
  reference: readonly number[];
}

/** A rating with its reasons. */
export interface Rated {
  rating: Rating;
  hardness: Hardness;
}

const tierWidth = 2;
/** The shares of the reference library that lie below each tier after the first. */
const sharesBelow = [0.25, 0.5, 0.75, 0.9];

export const toTenths = (value: number): number => Math.round(value * 10) / 10;

export function tierOf(overall: number): Tier {
  return tiers[Math.min(Math.floor(overall / tierWidth), tiers.length - 1)];
}

export function middleOf(tier: Tier): number {
  return (tiers.indexOf(tier) + 0.5) * tierWidth;
}

/** Each dimension gets the rating that it would give alone. */
export function rate(
  { reference, version }: RatingModel,
  demands: Demands,
  length: number,
): Rating {
  const overall = scoreOf(reference, totalOf(demands));
  const scores = Object.entries(demands).map(([name, part]) => [name, scoreOf(reference, part)]);
  return {
    overall,
    tier: tierOf(overall),
    dimensions: Object.fromEntries(scores),
    length,
    source: 'model',
    confidence: 0,
    sampleCount: 0,
    modelVersion: version,
  };
}

/** Straight from one tier's start to the next. The last tier nears 10 slowly, so it holds any demand. */
function scoreOf(starts: readonly number[], demand: number): number {
  const tier = starts.filter((start) => demand >= start).length;
  const [from = 0, to] = [starts[tier - 1], starts.at(tier)];
  const beyond = demand - from;
  const share = to === undefined ? beyond / (beyond + from - starts[1]) : beyond / (to - from);
  return toTenths(tierWidth * (tier + share));
}

/** Rounded, so that the last digit of a logarithm cannot differ between machines. */
function totalOf(demands: Demands): number {
  return Math.round(sumOf(Object.values(demands)) * 1e4) / 1e4;
}

/** How far a rating must rise to be in `tier`; negative if it must fall. */
export function distanceToTier({ overall, tier: own }: Rating, tier: Tier): number {
  if (own === tier) return 0;
  const low = tiers.indexOf(tier) * tierWidth;
  return overall < low ? low - overall : low + tierWidth - 0.1 - overall;
}

/** Builds a kind's table from its reference library. */
export function referenceTableOf(library: readonly Demands[]): number[] {
  const sorted = library.map(totalOf).sort((a, b) => a - b);
  return sharesBelow.map((share) => sorted[Math.floor(share * sorted.length)]);
}

/** Below this share of the worst cell's trouble, a cell is not worth showing. */
const leastTrouble = 0.2;

/** Sums the trouble of each cell, and gives it as a share of the worst one's, in reading order. */
export function pitfallsOf(
  troubles: Iterable<[cells: readonly Cell[], amount: number]>,
): Hardness['pitfalls'] {
  const sums = new Map<string, { cell: Cell; weight: number }>();
  let worst = 0;
  for (const [cells, amount] of troubles) {
    for (const cell of cells) {
      const weight = (sums.get(cell.join())?.weight ?? 0) + amount;
      sums.set(cell.join(), { cell, weight });
      worst = Math.max(worst, weight);
    }
  }
  return [...sums.values()]
    .map(({ cell, weight }) => ({ cell, weight: toTenths(weight / worst) }))
    .filter(({ weight }) => weight >= leastTrouble)
    .sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
}
