/**
 * A transaction that is too long for one task of main. It stays open while the event loop turns
 * between slices of its steps, and is still committed whole or not at all.
 */
import type { Database } from 'better-sqlite3';

/** Leaves room for the commit within a task of 50 ms. */
export const sliceMilliseconds = 10;

interface Owner {
  /** Runs work on the file, and words its faults. */
  guard(work: () => void): void;
  onRollback(): void;
}

export class SlicedTransaction<Result> {
  readonly outcome: Promise<Result>;
  readonly #database: Database;
  readonly #steps: Iterator<void, Result>;
  readonly #owner: Owner;
  #resolve!: (result: Result) => void;
  #reject!: (error: unknown) => void;
  #state: 'new' | 'stepping' | 'paused' | 'ended' = 'new';

  constructor(database: Database, steps: Iterator<void, Result>, owner: Owner) {
    this.#database = database;
    this.#steps = steps;
    this.#owner = owner;
    this.outcome = new Promise((...settlers) => ([this.#resolve, this.#reject] = settlers));
  }

  /** Whether it is open, and waits for its next slice. */
  get isPaused(): boolean {
    return this.#state === 'paused';
  }

  /** Takes steps for a slice now, and goes on by itself. */
  start(): void {
    this.#advance(sliceMilliseconds);
  }

  /** Takes all the steps that are left, at once. */
  finish(): void {
    if (this.isPaused) this.#advance(Infinity);
  }

  #advance(milliseconds: number): void {
    try {
      this.#owner.guard(() => this.#stepUntil(performance.now() + milliseconds));
    } catch (error) {
      this.#state = 'ended';
      this.#reject(error);
      this.#steps.return?.();
      this.#owner.onRollback();
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
    }
    if (this.isPaused) setImmediate(() => this.isPaused && this.#advance(sliceMilliseconds));
  }

  #stepUntil(end: number): void {
    if (this.#state === 'new') this.#database.exec('BEGIN IMMEDIATE');
    // SQLite rolls back by itself on some faults, which a read between two slices may have met.
    if (!this.#database.inTransaction) throw new Error('The commit was interrupted.');
    this.#state = 'stepping';
    let step = this.#steps.next();
    while (!step.done && performance.now() < end) step = this.#steps.next();
    if (step.done) {
      this.#database.exec('COMMIT');
      this.#resolve(step.value);
    }
    this.#state = step.done ? 'ended' : 'paused';
  }
}

/** Takes every step at once. */
export function allSteps<Result>(steps: Iterator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
