import type { Control, Progress } from './control.ts';
import { beat } from './watchdog.ts';

// Running out is routine, and a new error would record a deep stack each time.
const outOfSteps = new Error('The budget is used up.');
export const isOutOfSteps = (error: unknown): boolean => error === outOfSteps;

/**
 * Counts small units of work, never time, so that every machine stops at the same place. It also
 * gives the caller of the work its chances to cancel. A search spends it in one of three ways: it
 * adds to `spent` and asks `isUsedUp`, it calls `step` inside `within`, or it takes batches.
 */
export class Budget {
  spent = 0;
  private limit: number;
  private nextCheckpoint = 0;
  private report?: { steps: number; next: number; progress(): Progress };
  private readonly control: Control;
  private readonly stepsPerCheckpoint: number;

  /** `stepsPerCheckpoint` should take about a millisecond. */
  constructor(limit: number, control: Control, stepsPerCheckpoint = 20_000) {
    this.limit = limit;
    this.control = control;
    this.stepsPerCheckpoint = stepsPerCheckpoint;
  }

  /** Replaces what is left with `steps`. */
  allow(steps: number): void {
    this.limit = this.spent + steps;
  }

  /** Tells the control of `progress` each time that so many more steps are spent. */
  reportEvery(steps: number, progress: () => Progress): void {
    this.report = { steps, next: this.spent + steps, progress };
  }

  isUsedUp(): boolean {
    if (this.spent >= this.nextCheckpoint) this.checkpoint();
    return this.spent >= this.limit;
  }

  /** Allows `work` that many steps, and gives `undefined` if it takes a `step` more. */
  within<T>(steps: number, work: () => T): T | undefined {
    this.allow(steps);
    try {
      return work();
    } catch (error) {
      if (error === outOfSteps) return undefined;
      throw error;
    }
  }

  /** Spends one step. Past the limit it unwinds to `within`, so a recursion needs no checks. */
  step(): void {
    if (++this.spent > this.limit) throw outOfSteps;
    if (this.spent >= this.nextCheckpoint) this.checkpoint();
  }

  /**
   * Pays in advance for the tries up to the next checkpoint, for a loop too tight to count its own.
   * Gives their number, which is 0 once the budget is used up.
   */
  takeBatch(stepsPerTry: number): number {
    if (this.isUsedUp()) return 0;
    const steps = Math.min(this.stepsPerCheckpoint, this.limit - this.spent);
    const tries = Math.ceil(steps / stepsPerTry) | 0;
    this.spent += tries * stepsPerTry;
    return tries;
  }

  private checkpoint(): void {
    const { control, report, spent } = this;
    this.nextCheckpoint = spent + this.stepsPerCheckpoint;
    control.checkpoint();
    beat();
    if (!report || spent < report.next) return;
    report.next = spent + report.steps;
    control.report(report.progress());
  }
}
