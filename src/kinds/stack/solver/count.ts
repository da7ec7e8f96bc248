/**
 * Counts solutions by walking only the plays that win. A placement is named by its piece and its
 * cells, with rows numbered as at the start, and a solution by the set of its placements.
 */
import type { Budget } from '../../../kit/budget.ts';
import { matrixHeight } from '../pieces.ts';
import type { Board, Move } from './boards.ts';
import type { Search } from './search.ts';
import { fullRow } from './shapes.ts';
import type { Supply } from './supplies.ts';

/** Naming a set of placements takes about as long as this many steps of the search. */
const stepsPerName = 8;

export class Tally {
  private readonly solutions = new Set<string>();
  private readonly walked = new Set<string>();
  private readonly placementIds = new Map<string, number>();
  private readonly search: Search;
  private readonly budget: Budget;
  private readonly stopAt: number;

  constructor(search: Search, budget: Budget, stopAt: number) {
    this.search = search;
    this.budget = budget;
    this.stopAt = stopAt;
  }

  get count(): number {
    return this.solutions.size;
  }

  /** Says whether it met every solution, rather than stopping. */
  countFrom(starts: readonly Board[], supply: Supply): boolean {
    return !starts.some((start) => {
      const rowNumbers = Array.from({ length: matrixHeight + start.linesLeft }, (_, y) => y);
      this.walked.clear();
      return this.walk(start, supply, rowNumbers, []);
    });
  }

  private walk(board: Board, supply: Supply, rowNumbers: number[], placed: number[]): boolean {
    return this.search.someWinningPlay(board, supply, ({ deal, move }) => {
      for (let step = 0; step < stepsPerName; step++) this.budget.step();
      const ids = [...placed, this.idOf(move, rowNumbers)].sort((a, b) => a - b);
      const name = ids.join();
      if (move.to.linesLeft === 0) return this.solutions.add(name).size >= this.stopAt;
      const state = `${deal.rest.id}:${name}`;
      if (this.walked.has(state)) return false;
      this.walked.add(state);
      return this.walk(move.to, deal.rest, rowsLeft(board, move, rowNumbers), ids);
    });
  }

  private idOf({ shape, x, y }: Move, rowNumbers: number[]): number {
    const key = `${shape.piece}${shape.form}${x}${rowNumbers.slice(y, y + shape.rows.length).join()}`;
    if (!this.placementIds.has(key)) this.placementIds.set(key, this.placementIds.size);
    return this.placementIds.get(key)!;
  }
}

/** The starting number of each row that stays after a move. */
export function rowsLeft(board: Board, { shape, x, y, to }: Move, rowNumbers: number[]): number[] {
  if (to.linesLeft === board.linesLeft) return rowNumbers;
  return rowNumbers.filter(
    (_, row) => ((board.rows[row] ?? 0) | ((shape.rows[row - y] ?? 0) << x)) !== fullRow,
  );
}
