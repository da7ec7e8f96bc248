/** A run goes on wherever the puzzle is the same, however its level has changed otherwise. */
import { z } from 'zod';
import { isSamePuzzle } from '../puzzle.ts';
import type { Registry } from '../registry.ts';
import type { Run } from './run.ts';

const movesOf = ({ events }: Run): unknown[] =>
  events.filter((event) => event.type === 'move').map(({ move }) => move);

/** False too for a run whose level or moves are damaged. */
export function isResumableOn(registry: Registry, run: Run, level: Run['level']): boolean {
  if (!z.array(registry.kindNamed(level.kind).moveSchema).safeParse(movesOf(run)).success)
    return false;
  try {
    return isSamePuzzle(registry, registry.parseLevel(run.level), level);
  } catch {
    return false;
  }
}

/** The run as if it had been played on `level`, which must hold the same puzzle. */
export function carriedOver(registry: Registry, run: Run, level: Run['level']): Run {
  const moves = movesOf(run);
  const carried = registry.kindNamed(level.kind).carryMoves?.(run.level, level, moves) ?? moves;
  let next = 0;
  const events = run.events.map((event) =>
    event.type === 'move' ? { ...event, move: carried[next++] } : event,
  );
  return { ...run, level, events };
}
