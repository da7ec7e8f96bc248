import { metricsOf } from '../../kit/analysis.ts';
import type { FitLevel } from './level.ts';
import { turnCount, twinKeyOf } from './shape.ts';

export const weights = { deduction: 0.35, peak: 0.25, scale: 0.25, sameness: 0.15 };

/** The raw value of each dimension. */
export function measuresOf(
  level: FitLevel,
  walk: readonly { choices: number }[],
): Record<keyof typeof weights, number> {
  const { forcedShare, hardestStep } = metricsOf(walk);
  const keys = level.pieces.map(({ shape }) => twinKeyOf(shape, turnCount(level)));
  const twins = keys.filter((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
  return {
    deduction: 1 - forcedShare,
    peak: hardestStep,
    scale: keys.length,
    sameness: twins.length / Math.max(keys.length, 1),
  };
}
