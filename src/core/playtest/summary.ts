/** What lists and heat maps show of runs. */
import type { Cell } from '../../kit/cell.ts';
import type { Registry } from '../registry.ts';
import { standingMoves, type Note, type Run, type RunEvent } from './run.ts';

export interface RunSummary {
  id: string;
  tester: string;
  sender?: string;
  startedAt: string;
  revision?: number;
  elapsed: number;
  /** `solved` only if the run's moves or its proof bear that out. */
  outcome: Run['outcome'];
  /** Every move that was made, with those that were taken back. */
  moves: number;
  /** The three steps of one hint count once. */
  hints: number;
  mistakes: number;
  felt?: number;
  /** The review that counts: an approval needs a solve. */
  review?: Run['review'];
  hasUnsolvedApproval?: true;
  notes: Note[];
  hasProof: boolean;
}

export type PlaytestState =
  'untested' | 'played' | 'approved' | 'needs-work' | 'retest' | 'outdated';

export interface HeatCell {
  cell: Cell;
  value: number;
}

/** Totals over the runs: milliseconds, and the numbers of hints and mistakes about each cell. */
export type Heat = Record<'time' | 'hints' | 'mistakes', HeatCell[]>;

const opensHint = (event: RunEvent): boolean => event.type === 'hint' && event.step === 1;
const isMistake = (event: RunEvent): boolean =>
  event.type === 'move' && event.mistake !== undefined;

export function summaryOf(registry: Registry, run: Run): RunSummary {
  const { id, tester, startedAt, revision, elapsed, felt, review, notes, events } = run;
  // A run in progress is saved after every move, so only a claim of a solve is replayed.
  const isSolved = run.outcome === 'solved' && solvesItsLevel(registry, run);
  return {
    id,
    tester,
    ...(run.sender && { sender: run.sender }),
    startedAt,
    revision,
    elapsed,
    outcome: isSolved ? 'solved' : 'unfinished',
    moves: events.filter((event) => event.type === 'move' && !event.isRestored).length,
    hints: events.filter(opensHint).length || Number(events.some(({ type }) => type === 'hint')),
    mistakes: events.filter(isMistake).length,
    felt,
    ...(review === 'approved' && !isSolved ? { hasUnsolvedApproval: true } : { review }),
    notes,
    hasProof: run.proof !== undefined && run.proof !== null,
  };
}

function solvesItsLevel(registry: Registry, { level: played, events, proof }: Run): boolean {
  const level = registry.parseLevel(played);
  const kind = registry.kindNamed(level.kind);
  let state = kind.start(level);
  for (const event of standingMoves(events)) {
    const move = kind.moveSchema.safeParse(event.move);
    if (move.success) state = kind.apply(level, state, move.data);
  }
  return kind.isSolved(level, state) || (kind.isProved?.(level, proof) ?? false);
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
