import type { Budget } from '../budget.ts';
import { noReason, not, Propagator } from './propagator.ts';
import { VariableOrder } from './variable-order.ts';

export type Outcome = 'found' | 'impossible' | 'out-of-budget';

const conflictsPerRestart = 64;

/**
 * Conflict-driven clause learning. Each conflict is traced back to one literal of the last
 * decision level, and yields a clause that rules out its cause everywhere. What is learnt stays
 * true under any assumptions, so later calls of `solve` profit from earlier ones.
 */
export class Search {
  private readonly state: Propagator;
  private readonly order: VariableOrder;
  /** The low bit of the literal to try first, for each variable. */
  private readonly phases: Uint8Array;
  private readonly seen: Uint8Array;
  private readonly budget: Budget;
  private isImpossible = false;
  private conflicts = 0;
  private nextForgetting = 2000;

  constructor(variables: number, budget: Budget) {
    this.budget = budget;
    this.state = new Propagator(variables, budget);
    this.order = new VariableOrder(variables);
    this.phases = new Uint8Array(variables);
    this.seen = new Uint8Array(variables);
    for (let variable = 0; variable < variables; variable++) this.order.insert(variable);
  }

  /** After `solve` has found an assignment: whether `literal` holds in it. */
  holds(literal: number): boolean {
    return this.state.values[literal] > 0;
  }

  /** Has the next search try `literal` before its opposite. */
  prefer(literal: number): void {
    this.backtrack(0);
    this.phases[literal >> 1] = literal & 1;
  }

  requireEither(a: number, b: number): void {
    if (this.state.assigned === 0) this.state.addPair(a, b);
    else this.requireAny([a, b]);
  }

  requireAny(literals: readonly number[]): void {
    this.backtrack(0);
    const { values } = this.state;
    if (literals.some((literal) => values[literal] > 0)) return;
    const open = literals.filter((literal) => values[literal] === 0);
    if (open.length === 0) this.isImpossible = true;
    else if (open.length === 1) this.state.assign(open[0], noReason);
    else this.state.addClause(open, 0);
  }

  requireAtMostOne(literals: readonly number[]): void {
    for (let a = 1; a < literals.length; a++) {
      for (let b = 0; b < a; b++) this.requireEither(not(literals[a]), not(literals[b]));
    }
  }

  requireExactly(count: number, literals: readonly number[]): void {
    this.requireAtMost(count, literals);
    this.requireAtMost(literals.length - count, literals.map(not));
  }

  solve(assumptions: readonly number[] = []): Outcome {
    const { state } = this;
    this.backtrack(0);
    let restarts = 1;
    let nextRestart = this.conflicts + conflictsPerRestart;
    while (!this.isImpossible) {
      if (this.budget.isUsedUp()) return 'out-of-budget';
      const conflict = state.propagate();
      if (conflict !== noReason) {
        if (state.decisions.length === 0) this.isImpossible = true;
        else this.learnFrom(conflict);
      } else if (this.conflicts >= nextRestart) {
        nextRestart = this.conflicts + conflictsPerRestart * luby(++restarts);
        this.restart();
      } else {
        const level = state.decisions.length;
        const literal = level < assumptions.length ? assumptions[level] : this.choose();
        if (literal < 0) return 'found';
        if (state.values[literal] < 0) return 'impossible';
        state.decisions.push(state.assigned);
        if (state.values[literal] === 0) state.assign(literal, noReason);
      }
    }
    return 'impossible';
  }

  requireAtMost(most: number, literals: readonly number[]): void {
    this.backtrack(0);
    const open: number[] = [];
    let room = most;
    for (const literal of literals) {
      if (this.state.values[literal] === 0) open.push(literal);
      else if (this.holds(literal)) room--;
    }
    if (room < 0) this.isImpossible = true;
    else if (room === 0) for (const literal of open) this.state.assign(not(literal), noReason);
    else if (room < open.length) this.state.addLimit(open, room);
  }

  private choose(): number {
    if (this.state.assigned === this.phases.length) return -1;
    let variable = this.order.pop();
    while (this.state.values[2 * variable] !== 0) variable = this.order.pop();
    return 2 * variable + this.phases[variable];
  }

  private restart(): void {
    this.backtrack(0);
    if (this.conflicts < this.nextForgetting) return;
    this.nextForgetting = this.conflicts + 2000 + (this.conflicts >> 5);
    this.state.forget();
  }

  private backtrack(level: number): void {
    const { decisions, trail, assigned } = this.state;
    if (decisions.length <= level) return;
    for (let at = decisions[level]; at < assigned; at++) {
      this.phases[trail[at] >> 1] = trail[at] & 1;
      this.order.insert(trail[at] >> 1);
    }
    this.state.undoTo(level);
  }

  private learnFrom(conflict: number): void {
    const { state } = this;
    const { levels } = state;
    const clause = this.traceBack(conflict);
    // The deepest of the earlier literals is watched, as it is the first to be undone.
    for (let at = 2; at < clause.length; at++) {
      if (levels[clause[at] >> 1] > levels[clause[1] >> 1]) {
        [clause[1], clause[at]] = [clause[at], clause[1]];
      }
    }
    const glue = new Set(clause.map((literal) => levels[literal >> 1])).size;
    const isUnit = clause.length === 1;
    this.backtrack(isUnit ? 0 : levels[clause[1] >> 1]);
    state.assign(clause[0], isUnit ? noReason : state.addClause(clause, glue));
    this.order.age();
    this.conflicts++;
  }

  /** A clause that the conflict violates, whose first literal alone is of the last level. */
  private traceBack(conflict: number): number[] {
    const { state, seen } = this;
    const { levels, trail, explanation } = state;
    const earlier: number[] = [];
    let pending = 0;
    let at = state.assigned;
    let count = state.explainConflict(conflict);
    for (;;) {
      for (let index = 0; index < count; index++) {
        const variable = explanation[index] >> 1;
        if (seen[variable] || levels[variable] === 0) continue;
        seen[variable] = 1;
        this.order.bump(variable);
        if (levels[variable] === state.decisions.length) pending++;
        else earlier.push(explanation[index]);
      }
      do at--;
      while (!seen[trail[at] >> 1]);
      seen[trail[at] >> 1] = 0;
      if (--pending === 0) break;
      count = state.explain(state.reasons[trail[at] >> 1]);
    }
    const clause = [not(trail[at])];
    for (const literal of earlier) if (!this.followsFromSeen(literal)) clause.push(literal);
    for (const literal of earlier) seen[literal >> 1] = 0;
    return clause;
  }

  private followsFromSeen(literal: number): boolean {
    const { reasons, levels, explanation } = this.state;
    if (reasons[literal >> 1] === noReason) return false;
    for (let index = this.state.explain(reasons[literal >> 1]) - 1; index >= 0; index--) {
      const variable = explanation[index] >> 1;
      if (!this.seen[variable] && levels[variable] > 0) return false;
    }
    return true;
  }
}

/** The series 1, 1, 2, 1, 1, 2, 4, ..., which mixes short runs with ever longer ones. */
function luby(index: number): number {
  const power = 1 << (31 - Math.clz32(index));
  return index === 2 * power - 1 ? power : luby(index - power + 1);
}
