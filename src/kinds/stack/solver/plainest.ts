/**
 * Looks for the solution that asks the least of the player, by the efforts of its holds, tucks and
 * kicks. It is a depth-first search under a limit on their sum, which keeps a lower bound for each
 * pair of a board and a supply, so that one limit's work serves the next.
 */
import type { Budget } from '../../../kit/budget.ts';
import type { Need } from '../types.ts';
import type { Board, Move } from './boards.ts';
import { Reach, roomyHeight } from './reach.ts';
import type { Play, Search } from './search.ts';
import { indexOfPiece, type Supply } from './supplies.ts';

/** The walk follows the solution with the least in all. */
export const efforts: Record<Need, number> = { hold: 1, tuck: 2, kick: 4, 'half-turn': 4, spin: 0 };

/** The plainest solution from the same start, or one no worse than `known` if that takes more than so many steps. */
export function plainestOf(
  known: Play[],
  search: Search,
  supply: Supply,
  budget: Budget,
  steps: number,
): Play[] {
  return new Plainest(search, budget, known, supply).improve(known, steps);
}

class Plainest {
  private readonly search: Search;
  private readonly budget: Budget;
  private readonly start: Board;
  /** It may place no more pieces than the known solution, and so must leave this many. */
  private readonly spare: number;
  private readonly supply: Supply;
  private readonly unkicked: Reach;
  /** By a supply's id, then a board's: no win from there takes less effort. */
  private readonly bounds: Map<number, number>[] = [];
  private plays: Play[] = [];

  constructor(search: Search, budget: Budget, known: readonly Play[], supply: Supply) {
    this.search = search;
    this.budget = budget;
    this.start = known[0].board;
    this.spare = supply.size - known.length;
    this.unkicked = new Reach({ ...search.boards.rules, halfTurn: false }, 0);
    this.supply = supply;
  }

  improve(known: Play[], steps: number): Play[] {
    let best = known;
    let most = known.reduce((sum, play) => sum + this.effortOf(play), 0);
    let least = 0;
    const tryFor = (limit: number): void => {
      this.plays = [];
      const effort = this.winWithin(this.start, this.supply, limit);
      if (effort > limit) least = effort;
      else [best, most] = [this.plays, effort];
    };
    // Raising the limit proves the least effort sooner, but lowering it gains even if cut short.
    for (const nextLimit of [() => least, () => most - 1]) {
      this.budget.within(steps / 2, () => {
        while (least < most) tryFor(nextLimit());
      });
    }
    return best;
  }

  /** The effort of a win within the limit, which is left in `plays`, or else a bound above it. */
  private winWithin(board: Board, supply: Supply, limit: number): number {
    if (board.piecesNeeded > supply.size - this.spare || this.search.isKnownLost(board, supply))
      return Infinity;
    if (board.left === 0) return 0;
    this.budget.step();
    const bounds = (this.bounds[supply.id] ??= new Map());
    const known = bounds.get(board.id) ?? 0;
    if (known > limit) return known;

    let bound = Infinity;
    for (const deal of this.search.dealsAt(board, supply)) {
      if (deal.isHeld && limit < efforts.hold) {
        bound = Math.min(bound, efforts.hold);
        continue;
      }
      for (const move of this.search.movesOf(board, deal)) {
        const play = { board, deal, move };
        const own = this.effortOf(play);
        const effort = own > limit ? own : own + this.winWithin(move.to, deal.rest, limit - own);
        if (effort <= limit) {
          this.plays.unshift(play);
          return effort;
        }
        bound = Math.min(bound, effort);
      }
    }
    bounds.set(board.id, bound);
    return bound;
  }

  private effortOf({ board, deal, move }: Play): number {
    return (deal.isHeld ? efforts.hold : 0) + (move.effort ??= this.effortToReach(board, move));
  }

  private effortToReach({ rows }: Board, { shape, x, y, isOpenToSky }: Move): number {
    if (isOpenToSky && rows.length <= roomyHeight) return 0;
    this.unkicked.survey(rows, indexOfPiece(shape.piece));
    if (!this.unkicked.arrival(shape, x, y)) return efforts.kick;
    // Beside a stack near the spawn, a place open to the sky may need a tuck that this overlooks.
    return isOpenToSky ? 0 : efforts.tuck;
  }
}
