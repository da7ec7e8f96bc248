/** A run goes on wherever the puzzle is the same, however its level has changed otherwise. */
import { z } from 'zod';
import { isSamePuzzle } from '../puzzle.ts';
import { kindNamed, parseLevel } from '../registry.ts';
import type { Run } from './run.ts';

/** False too for a run whose level or moves are damaged. */
export function isResumableOn(run: Run, level: Run['level']): boolean {
  const moves = run.events.filter((event) => event.type === 'move').map(({ move }) => move);
  if (!z.array(kindNamed(level.kind).moveSchema).safeParse(moves).success) return false;
  try {
    return isSamePuzzle(parseLevel(run.level), level);
  } catch {
    return false;
  }
}

/** The run as if it had been played on `level`, which must hold the same puzzle. */
export function carriedOver(run: Run, level: Run['level']): Run {
  const carry = kindNamed(level.kind).carryMoves?.(run.level, level) ?? ((move: unknown) => move);
  const events = run.events.map((event) =>
    event.type === 'move' ? { ...event, move: carry(event.move) } : event,
  );
  return { ...run, level, events };
}
