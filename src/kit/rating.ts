import { tiers, type Rating } from './analysis.ts';

/** How a kind turns raw measures of a level into a rating. `npm run reference` rebuilds the tables. */
export interface RatingModel {
  weights: Record<string, number>;
  reference: ReferenceTable;
}

export interface ReferenceTable {
  /** For each dimension, evenly spaced quantiles of its raw value in the reference library. */
  quantiles: Record<string, number[]>;
  /** The lowest `overall` of each tier after the first. */
  tierBounds: number[];
}

/** Names every kind's walk, weights and reference table. A change to any of them needs a new name. */
export const modelVersion = '1';

/** No rating has been calibrated against people, so each is provisional. */
const confidence = 0.2;

export function rate(model: RatingModel, measures: Record<string, number>): Rating {
  const dimensions: Record<string, number> = {};
  let sum = 0;
  for (const [name, weight] of Object.entries(model.weights)) {
    const score = 10 * percentile(model.reference.quantiles[name], measures[name]);
    dimensions[name] = toTenths(score);
    sum += weight * score;
  }
  const overall = toTenths(sum);
  const tier = tiers[model.reference.tierBounds.filter((bound) => overall >= bound).length];
  return { overall, tier, dimensions, confidence, sampleCount: 0, modelVersion };
}

/** Builds a kind's table from the raw measures of its reference library. */
export function referenceTableOf(
  weights: RatingModel['weights'],
  library: readonly Record<string, number>[],
): ReferenceTable {
  const shares = Array.from({ length: 100 }, (_, index) => (index + 0.5) / 100);
  const quantiles: ReferenceTable['quantiles'] = {};
  for (const name of Object.keys(weights)) {
    const values = library.map((measures) => measures[name]);
    quantiles[name] = quantilesOf(values, shares).map((value) => toPrecision(value));
  }
  const model: RatingModel = { weights, reference: { quantiles, tierBounds: [] } };
  const overalls = library.map((measures) => rate(model, measures).overall);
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
