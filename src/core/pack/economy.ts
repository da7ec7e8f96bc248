/** What a pack pays for the first clear of each stage. */
import { z } from 'zod';
import type { Metrics, Rating } from '../../kit/analysis.ts';

export const mostCoins = 1_000_000;
const amount = z.number().min(0).max(mostCoins);

export const economySchema = z.looseObject({
  by: z
    .enum(['rating', 'load'])
    .describe('What a reward grows with: `rating.overall` or `metrics.decisionLoad`.'),
  base: amount,
  rate: amount,
  hint: z
    .int()
    .min(0)
    .max(mostCoins)
    .optional()
    .describe('The coins for all three steps of a hint.'),
  prices: z
    .array(z.tuple([z.string(), z.int().min(0).max(mostCoins)]))
    .optional()
    .describe('The id and the reward of each stage that is priced by hand.'),
});
export type Economy = z.infer<typeof economySchema>;

/** A new pack pays by rating. One that records no economy is from before the choice, and pays by load. */
export const usualEconomies: Record<Economy['by'], Economy> = {
  rating: { by: 'rating', base: 5, rate: 3 },
  load: { by: 'load', base: 6, rate: 0.3 },
};

/** The figures that a reward follows from, as a stage of any model has them. */
export const figuresSchema = z.object({
  rating: z.looseObject({ overall: z.number() }),
  metrics: z.looseObject({ decisionLoad: z.number() }),
});
export const rewardedSchema = figuresSchema.extend({ reward: z.number() });

interface Priced {
  rating: Pick<Rating, 'overall'>;
  metrics: Pick<Metrics, 'decisionLoad'>;
}

export function priceOf({ prices }: Economy, id: string): number | undefined {
  return prices?.find(([priced]) => priced === id)?.[1];
}

export function rewardOf(economy: Economy, id: string, { rating, metrics }: Priced): number {
  const { by, base, rate } = economy;
  const coins = base + rate * (by === 'rating' ? rating.overall : metrics.decisionLoad);
  // Halves round up, also where binary fractions leave them a hair short.
  return priceOf(economy, id) ?? Math.round(coins + 1e-9);
}

/** With no `coins`, the stage goes back to the formula. */
export function withPrice(economy: Economy, id: string, coins?: number): Economy {
  const others = (economy.prices ?? []).filter(([priced]) => priced !== id);
  return withPrices(economy, coins === undefined ? others : [...others, [id, coins]]);
}

/** In the order of their ids, so that the same economy always has the same text. */
export function withPrices(
  { by, base, rate, hint }: Economy,
  prices: Economy['prices'] = [],
): Economy {
  const sorted = prices.toSorted(([a], [b]) => (a < b ? -1 : 1));
  return {
    by,
    base,
    rate,
    ...(hint !== undefined && { hint }),
    ...(sorted.length > 0 && { prices: sorted }),
  };
}

/** The economy as a pack of these stages records it. */
export function economyFor(economy: Economy, ids: readonly string[]): Economy {
  const stages = new Set(ids);
  return withPrices(
    economy,
    economy.prices?.filter(([id]) => stages.has(id)),
  );
}

export function isSameEconomy(one: Economy | undefined, other: Economy | undefined): boolean {
  const textOf = (it?: Economy): string => JSON.stringify(it ? withPrices(it, it.prices) : null);
  return textOf(one) === textOf(other);
}

/** Such as "5 + 3 × rating". */
export function describeEconomy({ by, base, rate, hint, prices = [] }: Economy): string {
  const formula = `${base} + ${rate} × ${by === 'rating' ? 'rating' : 'decision load'}`;
  const details = [
    hint !== undefined && `hints at ${hint}`,
    prices.length > 0 && `${prices.length} priced by hand`,
  ];
  return [formula, ...details.filter(Boolean)].join(', with ');
}

export const mostStars = 3;

export const hintPricesSchema = z.object({
  look: z.int().min(0),
  reason: z.int().min(0),
  move: z.int().min(0),
});
export type HintPrices = z.infer<typeof hintPricesSchema>;

/** The figures of a middling stage, whose reward is the usual cost of a hint. */
const middling = { rating: 3, load: 20 };

export const hintCostOf = ({ by, base, rate, hint }: Economy): number =>
  hint ?? Math.round(base + rate * middling[by] + 1e-9);

/** The three steps share the cost of a hint, and the one that gives most away costs most. */
export function hintPricesOf(economy: Economy): HintPrices {
  const cost = hintCostOf(economy);
  const [look, reason] = [2, 3].map((tenths) => Math.round((cost * tenths) / 10));
  return { look, reason, move: cost - look - reason };
}

/** The places of the stages at which a player who wants a whole hint on every `nth` cannot pay. */
export function dryStagesOf(economy: Economy, rewards: readonly number[], nth: number): number[] {
  const cost = hintCostOf(economy);
  const dry: number[] = [];
  let coins = 0;
  rewards.forEach((reward, place) => {
    if ((place + 1) % nth === 0 && coins < cost) dry.push(place);
    else if ((place + 1) % nth === 0) coins -= cost;
    coins += reward;
  });
  return dry;
}
