import { metricsOf } from '../../kit/analysis.ts';
import { sumOf } from './demand.ts';
import type { Need, StackStep } from './types.ts';

export const weights = { technique: 0.35, deduction: 0.3, scale: 0.2, peak: 0.15 };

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
