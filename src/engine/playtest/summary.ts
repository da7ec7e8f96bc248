/** What lists and heat maps show of runs. */
import type { Cell } from '../cell.ts';
import type { Note, Run, RunEvent } from './run.ts';

export interface RunSummary {
  id: string;
  tester: string;
  startedAt: string;
  revision?: number;
  elapsed: number;
  outcome: Run['outcome'];
  /** Every move that was made, with those that were taken back. */
  moves: number;
  /** The three steps of one hint count once. */
  hints: number;
  mistakes: number;
  felt?: number;
  review?: Run['review'];
  notes: Note[];
  hasProof: boolean;
}

export type PlaytestState = 'untested' | 'played' | 'approved' | 'needs-work' | 'outdated';

export interface HeatCell {
  cell: Cell;
  value: number;
}

/** Totals over the runs: milliseconds, and the numbers of hints and mistakes about each cell. */
export type Heat = Record<'time' | 'hints' | 'mistakes', HeatCell[]>;

const opensHint = (event: RunEvent): boolean => event.type === 'hint' && event.step === 1;
const isMistake = (event: RunEvent): boolean =>
  event.type === 'move' && event.mistake !== undefined;

export function summaryOf(run: Run): RunSummary {
  const { id, tester, startedAt, revision, elapsed, outcome, felt, review, notes, events } = run;
  return {
    id,
    tester,
    startedAt,
    revision,
    elapsed,
    outcome,
    moves: events.filter(({ type }) => type === 'move').length,
    hints: events.filter(opensHint).length,
    mistakes: events.filter(isMistake).length,
    felt,
    review,
    notes,
    hasProof: run.proof !== undefined && run.proof !== null,
  };
}

/** The time before a move is shared among its cells. A move with no cells hands its time on. */
export function heatOf(runs: readonly Run[]): Heat {
  const [time, hints, mistakes] = [new Tally(), new Tally(), new Tally()];
  for (const { events } of runs) {
    let since = 0;
    for (const event of events) {
      if (event.type === 'back') continue;
      if (opensHint(event)) hints.add(event.cells, 1);
      if (isMistake(event)) mistakes.add(event.cells, 1);
      if (event.type === 'move' && event.cells.length > 0 && event.at > since) {
        time.add(event.cells, (event.at - since) / event.cells.length);
        since = event.at;
      }
    }
  }
  return { time: time.cells(), hints: hints.cells(), mistakes: mistakes.cells() };
}

class Tally {
  readonly #totals = new Map<string, HeatCell>();

  add(cells: readonly Cell[], amount: number): void {
    for (const cell of cells) {
      const key = cell.join();
      this.#totals.set(key, { cell, value: (this.#totals.get(key)?.value ?? 0) + amount });
    }
  }

  cells(): HeatCell[] {
    return [...this.#totals.values()];
  }
}
