import type { Control } from '../../../kit/control.ts';

/** A step is one board made or visited. */
export const defaultBudget = 2_000_000;

const stepsPerCheckpoint = 2048;

class OutOfSteps extends Error {}
// Running out is routine, and a new error would record a deep stack each time.
const outOfSteps = new OutOfSteps();

/** Counts steps rather than time, so that every machine gives the same answer. */
export class Budget {
  spent = 0;
  private limit = Infinity;
  private readonly onCheckpoint: Control['checkpoint'];

  constructor(onCheckpoint: Control['checkpoint']) {
    this.onCheckpoint = onCheckpoint;
  }

  step(): void {
    if (++this.spent > this.limit) throw outOfSteps;
    if (this.spent % stepsPerCheckpoint === 0) this.onCheckpoint();
  }

  /** Gives `undefined` if the work takes more than that many further steps. */
  within<T>(steps: number, work: () => T): T | undefined {
    this.limit = this.spent + steps;
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfSteps) return undefined;
      throw error;
    }
  }
}
