import type { Budget } from '../budget.ts';
import { IntLists, withRoom } from '../collections.ts';

/** Variable `v` has the literals `2v` (it is true) and `2v + 1` (it is false). */
export const not = (literal: number): number => literal ^ 1;

export const noReason = -1;

// A reason is `4 * index + kind`; the index of a pair is its other literal.
const byPair = 0;
const byClause = 1;
const byLimit = 2;

// A clause is a header and then its literals, of which the first two are watched.
const sizeField = 0;
const glueField = 1;
const nextFields = 2;
const header = 4;

/**
 * A partial assignment, and the constraints that extend it: pairs as implication lists, longer
 * clauses with two watched literals, and "at most k of these" limits with a counter each.
 * A limit never becomes clauses; it explains itself only when a conflict asks.
 */
export class Propagator {
  /** By literal: 1 true, -1 false, 0 open. */
  readonly values: Int8Array;
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  readonly trail: Int32Array;
  assigned = 0;
  /** The length of the trail before each decision. */
  readonly decisions: number[] = [];
  /** The false literals that the last `explain` found. */
  readonly explanation: Int32Array;

  private propagated = 0;
  /** The literal that a violated pair implies; its reason names only the other one. */
  private refused = -1;
  private readonly implied: IntLists;
  private readonly limitsOf: IntLists;
  private readonly limits: (readonly number[])[] = [];
  /** How many more literals of each limit may become true. */
  private room: Int32Array = new Int32Array(16);
  private clauses: Int32Array;
  private clausesEnd = 1;
  private readonly firstWatcher: Int32Array;
  private readonly budget: Budget;

  constructor(variables: number, budget: Budget) {
    this.budget = budget;
    this.values = new Int8Array(2 * variables);
    this.levels = new Int32Array(variables);
    this.reasons = new Int32Array(variables);
    this.trail = new Int32Array(variables);
    this.explanation = new Int32Array(variables + 1);
    this.implied = new IntLists(2 * variables, 6 * variables);
    this.limitsOf = new IntLists(2 * variables);
    this.clauses = new Int32Array(512 + 4 * variables);
    this.firstWatcher = new Int32Array(2 * variables);
  }

  addPair(a: number, b: number): void {
    this.implied.add(not(a), b);
    this.implied.add(not(b), a);
  }

  /** Gives the reason for the first literal. A `glue` of 0 keeps the clause for ever. */
  addClause(literals: readonly number[], glue: number): number {
    if (literals.length === 2) {
      this.addPair(literals[0], literals[1]);
      return 4 * literals[1] + byPair;
    }
    const clause = this.clausesEnd;
    this.clausesEnd += header + literals.length;
    const clauses = (this.clauses = withRoom(this.clauses, this.clausesEnd));
    clauses[clause + sizeField] = literals.length;
    clauses[clause + glueField] = glue;
    for (let at = 0; at < literals.length; at++) clauses[clause + header + at] = literals[at];
    this.watch(clause, 0);
    this.watch(clause, 1);
    return 4 * clause + byClause;
  }

  /** At most `most` of `literals`, which must all be open, may be true. */
  addLimit(literals: readonly number[], most: number): void {
    const limit = this.limits.push(literals) - 1;
    this.room = withRoom(this.room, limit + 1);
    this.room[limit] = most;
    for (const literal of literals) this.limitsOf.add(literal, limit);
  }

  assign(literal: number, reason: number): void {
    this.values[literal] = 1;
    this.values[not(literal)] = -1;
    this.levels[literal >> 1] = this.decisions.length;
    this.reasons[literal >> 1] = reason;
    this.trail[this.assigned++] = literal;
    const { first, nodes } = this.limitsOf;
    for (let node = first[literal]; node !== 0; node = nodes[node + 1]) this.room[nodes[node]]--;
  }

  /** Takes back every decision after the first `level`, and what followed from them. */
  undoTo(level: number): void {
    const { first, nodes } = this.limitsOf;
    const length = this.decisions[level];
    while (this.assigned > length) {
      const literal = this.trail[--this.assigned];
      this.values[literal] = this.values[not(literal)] = 0;
      for (let node = first[literal]; node !== 0; node = nodes[node + 1]) this.room[nodes[node]]++;
    }
    this.propagated = length;
    this.decisions.length = level;
  }

  /** Assigns all that is forced. Gives the violated constraint, or `noReason`. */
  propagate(): number {
    while (this.propagated < this.assigned) {
      const literal = this.trail[this.propagated++];
      this.budget.spent += 4;
      let conflict = this.propagatePairs(literal);
      if (conflict === noReason) conflict = this.propagateLimits(literal);
      if (conflict === noReason) conflict = this.propagateClauses(not(literal));
      if (conflict !== noReason) return conflict;
    }
    return noReason;
  }

  /** Fills `explanation` with the false literals of a reason, and gives their number. */
  explain(reason: number): number {
    const { explanation, values, clauses } = this;
    const index = reason >> 2;
    let count = 0;
    if ((reason & 3) === byPair) {
      explanation[count++] = index;
    } else if ((reason & 3) === byClause) {
      const end = index + header + clauses[index + sizeField];
      for (let at = index + header; at < end; at++) {
        if (values[clauses[at]] < 0) explanation[count++] = clauses[at];
      }
    } else {
      for (const literal of this.limits[index]) {
        if (values[literal] > 0) explanation[count++] = not(literal);
      }
    }
    this.budget.spent += count;
    return count;
  }

  explainConflict(conflict: number): number {
    let count = this.explain(conflict);
    if ((conflict & 3) === byPair) this.explanation[count++] = this.refused;
    return count;
  }

  /** Drops the learnt clauses of the highest glue, about half. No decision may be standing. */
  forget(): void {
    const { clauses, clausesEnd } = this;
    const starts: number[] = [];
    for (let at = 1; at < clausesEnd; at += header + clauses[at + sizeField]) starts.push(at);
    const learnt = starts.filter((start) => clauses[start + glueField] > 2);
    learnt.sort((a, b) => clauses[a + glueField] - clauses[b + glueField] || b - a);
    const dropped = new Set(learnt.slice(learnt.length >> 1));
    this.firstWatcher.fill(0);
    this.clausesEnd = 1;
    for (const start of starts) {
      if (dropped.has(start)) continue;
      const clause = this.clausesEnd;
      const length = header + clauses[start + sizeField];
      clauses.copyWithin(clause, start, start + length);
      this.clausesEnd += length;
      this.watch(clause, 0);
      this.watch(clause, 1);
    }
  }

  /** A watcher is `2 * clause + slot`, and the clause holds the next watcher of each slot. */
  private watch(clause: number, slot: number): void {
    const literal = this.clauses[clause + header + slot];
    this.clauses[clause + nextFields + slot] = this.firstWatcher[literal];
    this.firstWatcher[literal] = 2 * clause + slot;
  }

  private propagatePairs(literal: number): number {
    const { first, nodes } = this.implied;
    const reason = 4 * not(literal) + byPair;
    for (let node = first[literal]; node !== 0; node = nodes[node + 1]) {
      const value = this.values[nodes[node]];
      if (value === 0) this.assign(nodes[node], reason);
      else if (value < 0) {
        this.refused = nodes[node];
        return reason;
      }
    }
    return noReason;
  }

  private propagateLimits(literal: number): number {
    const { first, nodes } = this.limitsOf;
    for (let node = first[literal]; node !== 0; node = nodes[node + 1]) {
      const limit = nodes[node];
      if (this.room[limit] > 0) continue;
      const reason = 4 * limit + byLimit;
      if (this.room[limit] < 0) return reason;
      for (const other of this.limits[limit]) {
        if (this.values[other] === 0) this.assign(not(other), reason);
      }
    }
    return noReason;
  }

  private propagateClauses(falsified: number): number {
    const { clauses, values } = this;
    let previousLink = 0;
    for (let watcher = this.firstWatcher[falsified]; watcher !== 0;) {
      this.budget.spent++;
      const clause = watcher >> 1;
      const slot = watcher & 1;
      const link = clause + nextFields + slot;
      const other = clauses[clause + header + 1 - slot];
      watcher = clauses[link];
      if (values[other] <= 0) {
        const end = clause + header + clauses[clause + sizeField];
        let at = clause + header + 2;
        while (at < end && values[clauses[at]] < 0) at++;
        if (at < end) {
          clauses[clause + header + slot] = clauses[at];
          clauses[at] = falsified;
          if (previousLink === 0) this.firstWatcher[falsified] = watcher;
          else clauses[previousLink] = watcher;
          this.watch(clause, slot);
          continue;
        }
        if (values[other] < 0) return 4 * clause + byClause;
        this.assign(other, 4 * clause + byClause);
      }
      previousLink = link;
    }
    return noReason;
  }
}
