/**
 * The exact solver of every grid kind. Counts go to the clause-learning search as they are, and runs
 * as the order of their starts. A custom rule is asked of each full board, and a fault becomes a clause.
 */
import type { Budget } from '../budget.ts';
import type { Cell } from '../cell.ts';
import { not } from '../clause-learning/propagator.ts';
import { Search } from '../clause-learning/search.ts';
import { sumOf } from '../collections.ts';
import { withCells } from '../grid.ts';
import { open } from './board.ts';
import { Deducer, noPart } from './deducer.ts';
import type { ValueAt } from './definition.ts';
import type { Model, Part } from './model.ts';

export const defaultBudget = 300_000_000;

/** The rows of a solution, `null` if there is none, and `undefined` if the budget ended first. */
export type Answer = string[] | null | undefined;

export class Solver {
  private readonly model: Model;
  private readonly search: Search;
  private readonly customs: Part[];
  private readonly budget: Budget;
  private readonly switches = new Map<string, number>();
  private nextVariable: number;

  /** With `only`, it keeps just those of the model's parts. The clues in the cells of `optional` hold only while `clueAt` is assumed. */
  constructor(
    model: Model,
    budget: Budget,
    { only, optional = [] }: { only?: readonly Part[]; optional?: readonly Cell[] } = {},
  ) {
    [this.model, this.budget] = [model, budget];
    const givens = optional.filter((cell) => model.board.isOpen(cell));
    let [parts, known] = [
      only ?? model.parts,
      model.literalsOf(withCells(model.start, givens, open)),
    ];
    optional.forEach((cell, index) =>
      this.switches.set(String(cell), 2 * (model.variables + index)),
    );
    if (!only && parts.some(({ constraint }) => constraint.type === 'runs')) {
      // Whole lines say more than their clauses do, and mostly leave nothing to search.
      const deducer = new Deducer(model, budget, known);
      const broken = deducer.propagate();
      parts = parts.filter((_, part) => broken === noPart && deducer.openOf(part).length > 0);
      known = broken === noPart ? deducer.trail : [0, not(0)];
    }
    this.nextVariable = model.variables + optional.length;
    const starts = sumOf(
      parts.map((part) =>
        part.constraint.type === 'runs'
          ? part.constraint.lengths.length * Math.max(0, slackOf(part, part.constraint.lengths))
          : 0,
      ),
    );
    this.search = new Search(this.nextVariable + starts, budget);
    for (const cell of givens) {
      const value = model.letters.indexOf(model.start[cell[0]][cell[1]]);
      if (value >= 0)
        this.search.requireAny([not(this.clueAt(cell)), model.literalOf(cell, value)]);
    }
    for (const literal of known) this.search.requireAny([literal]);
    for (const part of parts) {
      if (part.constraint.type === 'count') this.requireCount(part);
      if (part.constraint.type === 'runs') this.requireRuns(part, part.constraint.lengths);
    }
    this.customs = parts.filter(({ constraint }) => constraint.type === 'custom');
  }

  solve(assumed: readonly number[] = []): Answer {
    for (;;) {
      const outcome = this.search.solve(assumed);
      if (outcome !== 'found') return outcome === 'impossible' ? null : undefined;
      const holds = (literal: number): boolean => this.search.holds(literal);
      const clauses = this.customs
        .map((part) => this.clauseAgainst(part, this.model.valuesBy(holds)))
        .filter((clause) => clause !== undefined);
      if (clauses.length === 0) return this.model.rowsBy(holds);
      for (const clause of clauses) this.search.requireAny(clause);
    }
  }

  clueAt(cell: Cell): number {
    return this.switches.get(String(cell)) as number;
  }

  prefer(literals: readonly number[]): void {
    for (const literal of literals) this.search.prefer(literal);
  }

  /** From now on, at least one of these must fail. */
  forbid(literals: readonly number[]): void {
    this.search.requireAny(literals.map(not));
  }

  /** Adds to `found` until it has `most`, and says whether that is all of them. */
  findUpTo(most: number, found: string[][]): boolean {
    while (found.length < most) {
      const solution = this.solve();
      if (!solution) return solution === null;
      found.push(solution);
      this.forbid(this.model.literalsOf(solution));
    }
    return false;
  }

  private requireCount({ constraint: { clue }, literals, least, most }: Part): void {
    const isOn = clue && this.switches.get(String(clue));
    if (isOn !== undefined) {
      // The switch counts as often as it takes to leave only the room that the clue allows.
      const padded = (counted: number[], times: number): number[] => [
        ...counted,
        ...Array<number>(Math.max(0, times)).fill(isOn),
      ];
      this.search.requireAtMost(literals.length, padded(literals, literals.length - most));
      return this.search.requireAtMost(literals.length, padded(literals.map(not), least));
    }
    if (most === 1 && literals.length <= 4) this.search.requireAtMostOne(literals);
    else if (most < literals.length) this.search.requireAtMost(most, literals);
    if (least === 1) this.search.requireAny(literals);
    else if (least > 1) this.search.requireAtMost(literals.length - least, literals.map(not));
  }

  /** A variable says that a run is pushed at most so far. Each cell is then within a run, or between two. */
  private requireRuns(part: Part, lengths: readonly number[]): void {
    const [slack, first] = [slackOf(part, lengths), this.nextVariable];
    if (slack < 0) return this.search.requireAny([]);
    this.nextVariable += lengths.length * slack;
    type Term = number | boolean;
    const within = (run: number, shift: number): Term => {
      if (run < 0 || run >= lengths.length) return run < 0;
      return shift < 0 || shift >= slack ? shift >= 0 : 2 * (first + run * slack + shift);
    };
    const beyond = (run: number, shift: number): Term => {
      const term = within(run, shift);
      return typeof term === 'number' ? not(term) : !term;
    };
    const require = (...terms: Term[]): void => {
      if (!terms.includes(true))
        this.search.requireAny(terms.filter((term) => typeof term === 'number'));
    };
    for (let run = 0, start = 0; run <= lengths.length; start += lengths[run++] + 1) {
      for (let shift = 0; shift < slack && run < lengths.length; shift++) {
        require(beyond(run, shift), within(run, shift + 1));
        require(beyond(run, shift), within(run - 1, shift));
      }
      const end = Math.min(part.literals.length, start + slack + (lengths[run] ?? 0));
      for (let at = Math.max(0, start - 1); at < end; at++) {
        const [literal, shift] = [part.literals[at], at - start];
        if (run < lengths.length)
          require(beyond(run, shift), within(run, shift - lengths[run]), literal);
        require(beyond(run - 1, shift + 1), within(run, shift), not(literal));
      }
    }
  }

  /** The cells that a rule names are trusted only if they break it by themselves. */
  private clauseAgainst({ constraint }: Part, valueAt: ValueAt): number[] | undefined {
    if (constraint.type !== 'custom') return undefined;
    const { model } = this;
    this.budget.spent += 8 * constraint.cells.length;
    const named = constraint.faultsIn(valueAt);
    if (named.length === 0) return undefined;
    const areEnough = (cells: readonly Cell[]): boolean => {
      const kept = new Set(cells.map(String));
      this.budget.spent += 8 * constraint.cells.length;
      return (
        constraint.faultsIn((cell) => (kept.has(String(cell)) ? valueAt(cell) : undefined)).length >
        0
      );
    };
    let cells = named.filter(model.board.tileAt);
    if (!areEnough(cells)) {
      cells = [...constraint.cells];
      for (const spared of constraint.cells) {
        const rest = cells.filter((cell) => cell !== spared);
        if (areEnough(rest)) cells = rest;
      }
    }
    return [
      ...new Set(
        cells.map((cell) =>
          not(model.literalOf(cell, model.letters.indexOf(valueAt(cell) as string))),
        ),
      ),
    ];
  }
}

/** How far the runs can be pushed along their line. */
const slackOf = ({ literals, least }: Part, lengths: readonly number[]): number =>
  literals.length + 1 - least - lengths.length;

/** Two sets of constraints that cover the board and ask for different totals. A search could take for ever to see that. */
export function totalsAtOdds(
  model: Model,
): { fewer: Part[]; more: Part[]; most: number; least: number } | undefined {
  const totals = model.families().map((family) => {
    const parts = family.map((part) => model.parts[part]);
    const value = 'value' in parts[0].constraint && parts[0].constraint.value;
    return {
      parts,
      value,
      least: sumOf(parts.map((it) => it.least)),
      most: sumOf(parts.map((it) => it.most)),
    };
  });
  for (const { parts: fewer, value, most } of totals) {
    const other = totals.find((it) => it.value === value && it.least > most);
    if (other) return { fewer, more: other.parts, most, least: other.least };
  }
  return undefined;
}

/** Up to `most` solutions, and whether there are no others. */
export function solutionsOf(
  model: Model,
  most: number,
  budget: Budget,
): { found: string[][]; isAll: boolean } {
  const found: string[][] = [];
  return {
    found,
    isAll: totalsAtOdds(model) !== undefined || new Solver(model, budget).findUpTo(most, found),
  };
}
