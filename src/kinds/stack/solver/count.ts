/**
 * Counts solutions by walking only the plays that win. A placement is named by its piece and its
 * cells, with rows numbered as at the start, and a solution by the set of its placements.
 */
import type { Budget } from '../../../kit/budget.ts';
import { rowsLeft, startingRowNumbers, type Board, type Move } from './boards.ts';
import type { Play, Search } from './search.ts';
import type { Supply } from './supplies.ts';

/** Naming a set of placements takes about as long as this many steps of the search. */
const stepsPerName = 8;
/** Each solution must be remembered, lest another order count it again. */
export const mostCountable = 100_000;
/** Forgetting these only repeats work. */
const mostWalked = 100_000;

export class Tally {
  /** One way to play each of the first solutions. */
  readonly listed: Play[][] = [];
  /** Hears of each new solution. */
  onCount?: (count: number) => void;
  private readonly solutions = new Set<string>();
  private readonly walked = new Set<string>();
  private readonly placementIds = new Map<number, number>();
  private readonly path: Play[] = [];
  private readonly search: Search;
  private readonly budget: Budget;
  private readonly stopAt: number;
  private readonly mostListed: number;

  constructor(search: Search, budget: Budget, stopAt: number, mostListed = 0) {
    this.search = search;
    this.budget = budget;
    this.stopAt = Math.min(stopAt, mostCountable);
    this.mostListed = mostListed;
  }

  get count(): number {
    return this.solutions.size;
  }

  /** Says whether it met every solution, rather than stopping. Others most often lie near a `known` one, so it starts there. */
  countFrom(starts: readonly Board[], supply: Supply, known: readonly Play[] = []): boolean {
    const first = known.at(0)?.board;
    const ordered = first ? [first, ...starts.filter(({ left }) => left !== first.left)] : starts;
    return !ordered.some((start) => {
      this.walked.clear();
      return this.walk(start, supply, startingRowNumbers, [], start === first ? known : []);
    });
  }

  private walk(
    board: Board,
    supply: Supply,
    rowNumbers: readonly number[],
    placed: readonly number[],
    known: readonly Play[],
  ): boolean {
    const follow = (play: Play, further: readonly Play[] = []): boolean => {
      const { deal, move } = play;
      for (let step = 0; step < stepsPerName; step++) this.budget.step();
      const ids = [...placed, this.idOf(move, rowNumbers)].sort((a, b) => a - b);
      const name = String.fromCharCode(...ids);
      if (move.to.left === 0) return this.add(name, play);
      const state = String.fromCharCode(
        ...ids,
        deal.rest.id & 0xffff,
        deal.rest.id >> 16,
        move.to.left & 0xffff,
      );
      if (this.walked.has(state)) return false;
      if (this.walked.size > mostWalked) this.walked.clear();
      this.walked.add(state);
      this.path.push(play);
      const isStopped = this.walk(
        move.to,
        deal.rest,
        rowsLeft(board, move, rowNumbers),
        ids,
        further,
      );
      this.path.pop();
      return isStopped;
    };
    return (
      (known.length > 0 && follow(known[0], known.slice(1))) ||
      this.search.someWinningPlay(board, supply, follow)
    );
  }

  private add(name: string, last: Play): boolean {
    if (this.solutions.has(name)) return false;
    this.solutions.add(name);
    if (this.listed.length < this.mostListed) this.listed.push([...this.path, last]);
    this.onCount?.(this.count);
    return this.count >= this.stopAt;
  }

  private idOf({ shape, x, y }: Move, rowNumbers: readonly number[]): number {
    const key =
      shape.rows.reduce((sum, _, up) => 128 * sum + rowNumbers[y + up] + 1, 0) * 8192 +
      (shape.piece.charCodeAt(0) * 4 + shape.form) * 16 +
      x;
    if (!this.placementIds.has(key)) this.placementIds.set(key, this.placementIds.size);
    return this.placementIds.get(key)!;
  }
}
