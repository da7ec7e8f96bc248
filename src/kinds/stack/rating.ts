/** What a level asks of a player: the measures behind its rating, and the techniques it needs. */
import { metricsOf } from '../../kit/analysis.ts';
import { sumOf } from '../../kit/collections.ts';
import type { RatingModel } from '../../kit/rating.ts';
import { capitalised } from '../../kit/words.ts';
import { reference } from './reference.ts';
import type { Need, StackAnalysis, StackStep } from './types.ts';

const weights = { technique: 0.35, deduction: 0.3, scale: 0.2, peak: 0.15 };

export const ratingModel: RatingModel = { version: '1', weights, reference };

/** What each need asks of a player. The walk follows the solution with the least in all. */
export const efforts: Record<Need, number> = { hold: 1, tuck: 2, kick: 4 };

/** The raw value of each dimension. */
export function measuresOf(walk: readonly StackStep[]): Record<keyof typeof weights, number> {
  return {
    technique: sumOf(walk.flatMap(({ needs }) => needs.map((need) => efforts[need]))),
    deduction: sumOf(walk.map(({ choices }) => Math.log2(choices))),
    scale: walk.length,
    peak: metricsOf(walk).hardestStep,
  };
}

const allNeeds: readonly Need[] = ['hold', 'tuck', 'kick'];

export function techniquesOf({ walk }: StackAnalysis): string[] {
  return allNeeds.filter((need) => walk.some((step) => step.needs.includes(need))).map(capitalised);
}
