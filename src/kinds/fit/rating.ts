/** What a level asks of a player: the measures behind its rating, and the techniques it needs. */
import { metricsOf } from '../../kit/analysis.ts';
import type { RatingModel } from '../../kit/rating.ts';
import type { FitLevel } from './level.ts';
import { reference } from './reference.ts';
import { outlineOf, turnCount, twinKeyOf } from './shape.ts';
import type { FitAnalysis } from './types.ts';

const weights = { deduction: 0.35, peak: 0.25, scale: 0.25, sameness: 0.15 };

export const ratingModel: RatingModel = { version: '1', weights, reference };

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

export function techniquesOf({ walk }: FitAnalysis, level: FitLevel): string[] {
  if (walk.length === 0) return [];
  const turns = turnCount(level);
  const shapes = new Set(level.pieces.map(({ shape }) => twinKeyOf(shape, turns)));
  const needs = {
    'Choosing A Piece': walk.some(({ choices }) => choices > 1),
    Twins: shapes.size < level.pieces.length,
    Holes: outlineOf(level).some((row) => row.includes('.')),
    Turning: turns > 1,
    Flipping: level.turning === 'flip',
  };
  return Object.entries(needs).flatMap(([name, isNeeded]) => (isNeeded ? name : []));
}
