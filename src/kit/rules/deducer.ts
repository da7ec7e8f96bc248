/**
 * A position, and what each constraint forces on it by itself. It follows a supposition breadth
 * first, so that the contradiction which it meets rests on few constraints.
 */
import type { Budget } from '../budget.ts';
import { not } from '../clause-learning/propagator.ts';
import { IntLists } from '../collections.ts';
import type { ValueAt } from './definition.ts';
import { forcedInLine } from './line.ts';
import type { Model } from './model.ts';

export const noPart = -1;
const nothing: readonly number[] = [];

export class Deducer {
  readonly model: Model;
  /** By literal: 1 true, -1 false, 0 open. */
  readonly values: Int8Array;
  readonly trail: number[] = [];
  /** By part: how many of its literals are true, and false. */
  readonly trues: Int32Array;
  readonly falses: Int32Array;
  readonly valueAt: ValueAt;
  /** Whether the last `propagate` stopped before all had followed. */
  wasCutShort = false;
  /** By variable: the part that forced it, and its place on the trail. */
  readonly reasons: Int32Array;
  private readonly places: Int32Array;
  /** By part: below these counts it forces nothing. */
  private readonly mostTrue: Int32Array;
  private readonly mostFalse: Int32Array;
  private readonly partsOf: IntLists;
  private readonly isWaiting: Uint8Array;
  /** The parts that have changed since they were last asked. */
  private waiting: number[] = [];
  private readonly budget: Budget;

  constructor(model: Model, budget: Budget, known = model.literalsOf(model.start)) {
    const { variables, parts } = (this.model = model);
    this.budget = budget;
    this.values = new Int8Array(2 * variables);
    [this.reasons, this.places] = [new Int32Array(variables), new Int32Array(variables)];
    [this.trues, this.falses] = [new Int32Array(parts.length), new Int32Array(parts.length)];
    [this.mostTrue, this.mostFalse] = [new Int32Array(parts.length), new Int32Array(parts.length)];
    parts.forEach(({ constraint, literals, least, most }, part) => {
      if (constraint.type === 'count')
        [this.mostTrue[part], this.mostFalse[part]] = [most, literals.length - least];
    });
    this.partsOf = new IntLists(2 * variables, 8 * variables);
    for (let part = parts.length - 1; part >= 0; part--)
      for (const literal of parts[part].literals) this.partsOf.add(literal, part);
    this.isWaiting = new Uint8Array(parts.length).fill(1);
    this.waiting = [...parts.keys()];
    this.valueAt = model.valuesBy((literal) => this.values[literal] > 0);
    for (const literal of known) if (this.values[literal] === 0) this.assign(literal, noPart);
  }

  get isFull(): boolean {
    return this.trail.length === this.model.variables;
  }

  openOf(part: number): number[] {
    return this.model.parts[part].literals.filter((literal) => this.values[literal] === 0);
  }

  partsWith(literal: number): number[] {
    const [{ first, nodes }, parts] = [this.partsOf, [] as number[]];
    for (let node = first[literal]; node !== 0; node = nodes[node + 1]) parts.push(nodes[node]);
    return parts;
  }

  assign(literal: number, reason: number): void {
    this.values[literal] = 1;
    this.values[not(literal)] = -1;
    this.reasons[literal >> 1] = reason;
    this.places[literal >> 1] = this.trail.push(literal) - 1;
    this.tally(literal, this.trues, 1);
    this.tally(not(literal), this.falses, 1);
  }

  undoTo(length: number): void {
    while (this.trail.length > length) {
      const literal = this.trail.pop() as number;
      this.values[literal] = this.values[not(literal)] = 0;
      this.tally(literal, this.trues, -1);
      this.tally(not(literal), this.falses, -1);
    }
    this.takeWaiting();
  }

  takeWaiting(): number[] {
    const { waiting } = this;
    for (const part of waiting) this.isWaiting[part] = 0;
    this.waiting = [];
    return waiting;
  }

  /** Gives nothing if the part is broken. Asking a custom one what it forces is slow, and only done when `isThorough`. */
  forcedBy(part: number, isThorough = false): readonly number[] | undefined {
    const { constraint, literals, least, most } = this.model.parts[part];
    if (constraint.type === 'count') {
      const [sure, possible] = [this.trues[part], literals.length - this.falses[part]];
      if (sure > most || possible < least || least > most) return undefined;
      if (sure === possible || (sure < most && possible > least)) return nothing;
      return sure === most ? this.openOf(part).map(not) : this.openOf(part);
    }
    this.budget.spent += 8 * literals.length;
    if (constraint.type === 'runs') return forcedInLine(literals, constraint.lengths, this.values);
    const isBroken = (): boolean => constraint.faultsIn(this.valueAt).length > 0;
    if (isBroken()) return undefined;
    const tried = isThorough ? this.openOf(part) : [];
    const forced = (this.model.isBinary ? [...tried, ...tried.map(not)] : tried).filter(
      (literal) => {
        this.values[literal] = 1;
        const breaks = isBroken();
        this.values[literal] = 0;
        return breaks;
      },
    );
    return forced.some((literal) => forced.includes(not(literal))) ? undefined : forced.map(not);
  }

  /** Assigns what follows within that many links, and gives the part that breaks, or `noPart`. */
  propagate(links = Infinity): number {
    this.wasCutShort = false;
    for (let link = 0; this.waiting.length > 0 && link <= links; link++) {
      for (const part of this.takeWaiting()) {
        this.budget.spent += 8;
        const forced = this.forcedBy(part);
        if (!forced) return part;
        if (link < links) for (const literal of forced) this.assign(literal, part);
        else this.wasCutShort ||= forced.length > 0;
      }
    }
    return noPart;
  }

  /** The literals after the first `from` of the trail from which the part broke, in their order. */
  causesOf(broken: number, from: number): number[] {
    const { parts } = this.model;
    const causes = new Set<number>();
    /** `sign` is the value of the part's literals that count, or 0 for either. */
    const gather = (part: number, before: number, sign: number): void => {
      const isCount = parts[part].constraint.type === 'count';
      for (const literal of parts[part].literals) {
        const [value, place] = [this.values[literal], this.places[literal >> 1]];
        const counts = value !== 0 && (!isCount || value === sign);
        if (counts && place >= from && place < before) causes.add(this.trail[place]);
      }
    };
    gather(broken, Infinity, this.trues[broken] > parts[broken].most ? 1 : -1);
    for (const literal of causes) {
      const reason = this.reasons[literal >> 1];
      if (reason !== noPart)
        gather(
          reason,
          this.places[literal >> 1],
          parts[reason].literals.includes(literal) ? -1 : 1,
        );
    }
    return [...causes].sort((a, b) => this.places[a >> 1] - this.places[b >> 1]);
  }

  private tally(literal: number, counts: Int32Array, by: number): void {
    const { first, nodes } = this.partsOf;
    for (let node = first[literal]; node !== 0; node = nodes[node + 1]) {
      const part = nodes[node];
      counts[part] += by;
      if (by < 0 || this.isWaiting[part]) continue;
      if (this.trues[part] < this.mostTrue[part] && this.falses[part] < this.mostFalse[part])
        continue;
      this.isWaiting[part] = 1;
      this.waiting.push(part);
    }
  }
}
