import { tiers, type Rating, type Tier } from './analysis.ts';

/** The raw value of each dimension of a level. */
export type Measures = Record<string, number>;

/** How a kind turns raw measures of a level into a rating. `npm run reference` rebuilds the tables. */
export interface RatingModel {
  /** Names the kind's walk, weights and reference table. A change to any of them needs a new one. */
  version: string;
  weights: Record<string, number>;
  reference: ReferenceTable;
}

export interface ReferenceTable {
  /** For each dimension, evenly spaced quantiles of its raw value in the reference library. */
  quantiles: Record<string, number[]>;
  /** The lowest `overall` of each tier after the first. */
  tierBounds: number[];
}

/** No rating has been calibrated against people, so each is provisional. */
const confidence = 0.2;

export function rate(model: RatingModel, measures: Measures): Rating {
  const dimensions: Record<string, number> = {};
  let sum = 0;
  for (const [name, weight] of Object.entries(model.weights)) {
    const score = 10 * percentile(model.reference.quantiles[name], measures[name]);
    dimensions[name] = toTenths(score);
    sum += weight * score;
  }
  const overall = toTenths(sum);
  const tier = tiers[model.reference.tierBounds.filter((bound) => overall >= bound).length];
  return { overall, tier, dimensions, confidence, sampleCount: 0, modelVersion: model.version };
}

/** How many tiers a rating must rise to be in `tier`; negative if it must fall. */
export function tiersToRise(rating: Rating, tier: Tier): number {
  return tiers.indexOf(tier) - tiers.indexOf(rating.tier);
}

/** How far a rating must rise to be in `tier`, on the scale of `overall`; negative if it must fall. */
export function distanceToTier(
  { reference }: RatingModel,
  { overall }: Rating,
  tier: Tier,
): number {
  const rank = tiers.indexOf(tier);
  const [low = 0, nextTier = Infinity] = [rank - 1, rank].map((at) => reference.tierBounds[at]);
  if (overall < low) return low - overall;
  return overall >= nextTier ? nextTier - overall - 0.1 : 0;
}

/**
 * Whether measures between `least` and `most` can rate in `tier`. A dimension that they leave out
 * runs from 0 without end. Size is part of every rating, so it rules out some tiers beforehand.
 */
export function canRateAs(
  model: RatingModel,
  tier: Tier,
  least: Measures,
  most: Measures,
): boolean {
  const riseFrom = (given: Measures, otherwise: number): number => {
    const measures = Object.keys(model.weights).map((name) => [name, given[name] ?? otherwise]);
    return tiersToRise(rate(model, Object.fromEntries(measures)), tier);
  };
  return riseFrom(least, 0) >= 0 && riseFrom(most, Infinity) <= 0;
}

/** Builds a kind's table from the raw measures of its reference library. */
export function referenceTableOf(model: RatingModel, library: readonly Measures[]): ReferenceTable {
  const shares = Array.from({ length: 100 }, (_, index) => (index + 0.5) / 100);
  const quantiles: ReferenceTable['quantiles'] = {};
  for (const name of Object.keys(model.weights)) {
    const values = library.map((measures) => measures[name]);
    quantiles[name] = quantilesOf(values, shares).map((value) => toPrecision(value));
  }
  const untiered = { ...model, reference: { quantiles, tierBounds: [] } };
  const overalls = library.map((measures) => rate(untiered, measures).overall);
  return { quantiles, tierBounds: quantilesOf(overalls, [0.25, 0.5, 0.75, 0.9]) };
}

/** The share of the library below `value`, counting half of those equal to it. */
function percentile(quantiles: readonly number[], rawValue: number): number {
  const value = toPrecision(rawValue);
  let below = 0;
  for (const quantile of quantiles) {
    if (quantile < value) below += 1;
    else if (quantile === value) below += 0.5;
  }
  return below / quantiles.length;
}

function quantilesOf(values: readonly number[], shares: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return shares.map((share) => sorted[Math.floor(share * sorted.length)]);
}

const toPrecision = (value: number): number => Math.round(value * 1e4) / 1e4;
const toTenths = (value: number): number => Math.round(value * 10) / 10;
