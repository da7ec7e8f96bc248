import type { Rating, Tier } from '../../../kit/analysis.ts';
import { Budget } from '../../../kit/budget.ts';
import type { Control } from '../../../kit/control.ts';
import type { Random } from '../../../kit/random.ts';
import { distanceToTier } from '../../../kit/rating.ts';
import { analyse } from '../analyse.ts';
import { Board } from '../board.ts';
import type { TentsLevel } from '../level.ts';
import { defaultBudget, Solver } from '../solver/solver.ts';
import type { Draft } from './draft.ts';

const stepsPerCell = 4000;
/** One pair moves in each change, and one more for this many pairs on the board. */
const pairsPerMove = 40;

interface Aim {
  tier: Tier;
  /** How many changes may be tried. */
  changes: number;
  mayHideClues: boolean;
}

/**
 * Changes a solvable draft a little at a time, and keeps each change that does not take its rating
 * away from the tier. True if it gets there.
 */
export function nudgeToTier(draft: Draft, aim: Aim, random: Random, control: Control): boolean {
  const { layout, hidden } = draft;
  const gapOf = (rating: Rating): number => distanceToTier(rating, aim.tier);
  let rating = ratingOf(draft.toLevel(), control);
  for (let change = 0; rating && gapOf(rating) !== 0 && change < aim.changes; change++) {
    const direction = Math.sign(gapOf(rating));
    const [version, hiddenCount] = [layout.version, hidden.length];
    const line = random.below(layout.board.lines.length);
    if (direction > 0 && aim.mayHideClues && !hidden.includes(line)) hidden.push(line);
    else draft.stir(1 + Math.floor(layout.pairs.size / pairsPerMove));

    const isWorthRating = direction > 0 || draft.repair('direct');
    const next = isWorthRating ? ratingOf(draft.toLevel(), control) : null;
    const hasOvershot = next !== null && direction * gapOf(next) < 0;
    if (next && !hasOvershot && direction * (next.overall - rating.overall) >= 0) {
      rating = next;
    } else {
      layout.undoTo(version);
      hidden.length = hiddenCount;
    }
  }
  return rating !== null && gapOf(rating) === 0;
}

/** `null` for a level that is not unique, or that the walk does not finish. */
function ratingOf(level: TentsLevel, control: Control): Rating | null {
  const board = new Board(level);
  const budget = Math.min(defaultBudget, stepsPerCell * board.cells.length);
  // Most changes fail here, where failing costs far less than a whole analysis.
  const solver = new Solver(board, new Budget(budget, control));
  solver.findUpTo(2);
  if (solver.verdict !== 'unique') return null;
  const { findings, rating } = analyse(level, { budget, control });
  return findings.some(({ severity }) => severity !== 'info') ? null : rating;
}
