import type { Control } from './control.ts';

const stepsPerCheckpoint = 20_000;

/** Counts small units of work, never time, so that every machine stops at the same place. */
export class Budget {
  spent = 0;
  private limit: number;
  private nextCheckpoint = 0;
  private readonly control: Control;

  constructor(limit: number, control: Control) {
    this.limit = limit;
    this.control = control;
  }

  /** Also gives the caller of the work its chance to cancel. */
  isUsedUp(): boolean {
    if (this.spent >= this.nextCheckpoint) {
      this.nextCheckpoint = this.spent + stepsPerCheckpoint;
      this.control.checkpoint();
    }
    return this.spent >= this.limit;
  }

  /** Replaces what is left with `steps`. */
  allow(steps: number): void {
    this.limit = this.spent + steps;
  }
}
