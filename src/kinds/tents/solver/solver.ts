import type { Verdict } from '../../../kit/analysis.ts';
import type { Budget } from '../../../kit/budget.ts';
import { not } from '../../../kit/clause-learning/propagator.ts';
import type { Outcome } from '../../../kit/clause-learning/search.ts';
import type { Control } from '../../../kit/control.ts';
import type { Board } from '../board.ts';
import { subjectOf } from '../findings/finding.ts';
import { findImpossibilities } from '../findings/impossibilities.ts';
import type { TentsLevel } from '../level.ts';
import { encode, type Encoding } from './encoding.ts';

export const defaultBudget = 60_000_000;

/**
 * Finds the solutions of a board one by one. A solution is its tent cells, and each one found is
 * ruled out by those cells alone, so a second pairing of the same tents is never counted.
 */
export class Solver {
  /** The tent cells of each solution so far. */
  readonly solutions: number[][] = [];
  /** Whether `solutions` is known to hold them all. */
  isExhausted = false;
  private readonly encoding: Encoding;
  /** By cell: how many of `solutions` have a tent there. */
  private readonly uses: Int32Array;

  constructor(board: Board, budget: Budget) {
    this.encoding = encode(board, budget);
    this.uses = new Int32Array(board.marks.length);
  }

  get verdict(): Verdict {
    if (this.solutions.length > 1) return 'multiple';
    if (this.solutions.length === 1) return this.isExhausted ? 'unique' : 'solvable';
    return this.isExhausted ? 'none' : 'unknown';
  }

  /** The cells on which the solutions so far differ. */
  get undecided(): number[] {
    return this.encoding.spots.filter((spot) => this.differsAt(spot));
  }

  /** Searches until `count` solutions are known, none is left or the budget ends. */
  findUpTo(count: number): void {
    while (this.solutions.length < count && !this.isExhausted) {
      const outcome = this.findAnother([]);
      if (outcome === 'out-of-budget') return;
      this.isExhausted = outcome === 'impossible';
    }
  }

  /** Asks of each cell whether it can differ from the first solution. */
  findDifferences(): void {
    const { search, spots, tentAt } = this.encoding;
    const changed = (spot: number): number => (this.uses[spot] ? not(tentAt[spot]) : tentAt[spot]);
    let outcome: Outcome = 'found';
    for (const spot of spots) {
      if (this.isExhausted) break;
      if (this.differsAt(spot)) continue;
      // Preferring values that no known solution has lets one new solution settle many cells.
      if (outcome === 'found') {
        for (const other of spots) if (!this.differsAt(other)) search.prefer(changed(other));
      }
      const literal = changed(spot);
      outcome = this.findAnother([literal]);
      if (outcome === 'out-of-budget') return;
      if (outcome === 'impossible') search.requireAny([not(literal)]);
    }
  }

  /**
   * Counts all solutions without storing them, and needs an endless budget. Those that differ from
   * a known one are split by the first of its tents that they lack.
   */
  countAll(control: Control): number {
    const { search, tentAt } = this.encoding;
    const stack: { assumed: number[]; tents: number[] }[] = [];
    let count = this.solutions.length;
    const visit = (assumed: number[]): void => {
      if (search.solve(assumed) !== 'found') return;
      const known = new Set(assumed);
      const tents = this.tentsFound().map((cell) => tentAt[cell]);
      stack.push({ assumed, tents: tents.filter((literal) => !known.has(literal)) });
      if (++count % 1000 === 0) control.report({ done: count, note: 'Counting solutions' });
    };
    visit([]);
    while (stack.length > 0) {
      const { assumed, tents } = stack[stack.length - 1];
      const lacking = tents.pop();
      if (lacking === undefined) stack.pop();
      else visit([...assumed, ...tents, not(lacking)]);
    }
    return count;
  }

  private findAnother(assumptions: number[]): Outcome {
    const { search, tentAt } = this.encoding;
    const outcome = search.solve(assumptions);
    if (outcome !== 'found') return outcome;
    const tents = this.tentsFound();
    this.solutions.push(tents);
    for (const cell of tents) this.uses[cell]++;
    // Every solution has as many tents, so any other lacks one of these.
    search.requireAny(tents.map((cell) => not(tentAt[cell])));
    return outcome;
  }

  private tentsFound(): number[] {
    const { search, spots, tentAt } = this.encoding;
    return spots.filter((spot) => search.holds(tentAt[spot]));
  }

  private differsAt(spot: number): boolean {
    return this.uses[spot] > 0 && this.uses[spot] < this.solutions.length;
  }
}

/** What it costs, in steps for each cell, to state a puzzle to the search. */
export const setUpSteps = 30;

/**
 * Up to `most` solutions, as their tent cells, or `null` when the budget ends first. It searches
 * only if counting does not already rule the level out.
 */
export function solutionsOf(level: TentsLevel, most: number, budget: Budget): number[][] | null {
  const subject = subjectOf(level);
  if (findImpossibilities(subject).length > 0) return [];
  const solver = new Solver(subject.board, budget);
  solver.findUpTo(most);
  return solver.isExhausted || solver.solutions.length >= most ? solver.solutions : null;
}
