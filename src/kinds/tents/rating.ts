/** What a level asks of a player: the measures behind its rating, and the techniques it needs. */
import type { Step } from '../../kit/analysis.ts';
import type { RatingModel } from '../../kit/rating.ts';
import type { Board } from './board.ts';
import { reference } from './reference.ts';
import { techniques } from './techniques.ts';
import type { TentsAnalysis } from './types.ts';
import type { Walk } from './walk/walk.ts';

const weights = { deduction: 0.35, peak: 0.45, scale: 0.2 };

export const ratingModel: RatingModel = { version: '1', weights, reference };

/** Above every technique: a unique solution that the walk cannot reach. */
const guessingEffort = 50;

/** The direct rules count for little, or the size of a board would be rated twice. */
function workOf(effort: number): number {
  return Math.max(effort - techniques.finishWithTents.effort, 0) + 0.05;
}

/** The raw value of each dimension. Plain arithmetic only, which every machine does alike. */
export function measuresOf(
  board: Board,
  efforts: Walk['efforts'],
  unreached: number,
): Record<keyof typeof weights, number> {
  const hardest = efforts.reduce((most, effort) => Math.max(most, Math.floor(effort)), 0);
  const peak = unreached > 0 ? guessingEffort : hardest;
  const atPeak = unreached > 0 ? unreached : efforts.filter((effort) => effort >= hardest).length;
  return {
    deduction: efforts.reduce((sum, effort) => sum + workOf(effort), 0) + unreached * peak,
    // The fraction orders levels that need the same technique by how often they need it.
    peak: peak + atPeak / (atPeak + 1),
    scale: scaleOf(board.trees.length, board.cells.length),
  };
}

export function scaleOf(trees: number, cells: number): number {
  return trees + cells / 5;
}

export function techniquesOf({ walk }: TentsAnalysis): string[] {
  const used = new Set(rulesOf(walk));
  return Object.values(techniques)
    .filter(({ id }) => used.has(id))
    .map(({ name }) => name);
}

function rulesOf(steps: readonly Step[]): string[] {
  return steps.flatMap(({ rule, branches = [] }) => [
    rule,
    ...branches.flatMap((branch) => rulesOf(branch.steps)),
  ]);
}
