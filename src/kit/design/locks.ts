/**
 * A lock is a text in a level's `locks`, such as "cell 2,3", "row 0", "piece A" or "queue 1". It binds
 * whatever the solver does to the level, and not the designer's own hand.
 */
import { z } from 'zod';
import type { Cell } from '../cell.ts';
import { InputError } from '../errors.ts';
import type { Level } from '../level.ts';

type Part = 'cell' | 'row' | 'column' | 'piece' | 'queue';

/** Any value passes, since a studio may have a field of this name. `locksOf` ignores what is no lock. */
export const lockFields = { locks: z.unknown().optional() };

export const locksSchema = z.array(
  z
    .string()
    .regex(
      /^(cell \d+,\d+|(row|column|queue) \d+|piece .+)$/,
      'a lock is a text such as "cell 2,3", "row 0", "column 4", "piece A" or "queue 1"',
    ),
);

/** What the locks of a level hold fast, each thing as a text. */
export type LockedValues<L> = (level: L) => string[];

/** The message names the locks too. */
export class LockConflict extends InputError {
  readonly locks: string[];

  constructor(message: string, locks: string[]) {
    super(message);
    this.locks = locks;
  }
}

export const lockOf = (part: Part, which: Cell | number | string): string => `${part} ${which}`;

export function locksOf({ locks }: Level): string[] {
  return Array.isArray(locks) ? locks.filter((lock) => typeof lock === 'string') : [];
}

export function withLocks<L extends Level>(level: L, locks: Iterable<string>): L {
  const sorted = [...new Set(locks)].sort();
  if (sorted.length === 0 && locksOf(level).length === 0) return level;
  return { ...level, locks: sorted.length > 0 ? sorted : undefined };
}

/** The ids or numbers of the locked parts of one sort. */
export function lockedParts(level: Level, part: Part): string[] {
  return locksOf(level)
    .filter((lock) => lock.startsWith(`${part} `))
    .map((lock) => lock.slice(part.length + 1));
}

export function lockedCells(level: Level): Cell[] {
  return lockedParts(level, 'cell').map((text) => text.split(',').map(Number) as Cell);
}

/** Takes the locks of cells and lines to their new places. `placeOf` gives nothing for a cell that is gone. */
export function withMovedLocks<L extends Level>(
  level: L,
  placeOf: (cell: Cell) => Cell | undefined,
): L {
  const moved = locksOf(level).flatMap((lock) => {
    const [part, which] = lock.split(' ');
    if (!['cell', 'row', 'column'].includes(part)) return lock;
    // A line is followed as a point between two of its cells, so that a turn can change its axis.
    const from = { cell: which, row: `${which},0.5`, column: `0.5,${which}` }[part] as string;
    const to = placeOf(from.split(',').map(Number) as Cell);
    if (!to) return [];
    if (part === 'cell') return lockOf(part, to);
    return Number.isInteger(to[0]) ? lockOf('row', to[0]) : lockOf('column', to[1]);
  });
  return withLocks(level, moved);
}

/** Tells of any changed level whether it has kept all that is locked in `level`. */
export function lockGuardOf<L extends Level>(
  valuesOf: LockedValues<L>,
  level: L,
): (changed: L) => boolean {
  const before = valuesOf(level);
  if (before.length === 0) return () => true;
  return (changed) => {
    const after = new Set(valuesOf(changed));
    return before.every((value) => after.has(value));
  };
}

/**
 * For demands, such as locks, that cannot all be kept: some that still cannot, and of which none can
 * be spared. It leaves out each of `runs` in turn, and halves one that is needed. Once `isSpent` it
 * stops, with a conflict that is true but may not be the smallest.
 */
export function conflictAmong<T>(
  demands: readonly T[],
  isImpossible: (kept: T[]) => boolean,
  { runs = [demands], isSpent }: { runs?: (readonly T[])[]; isSpent?: () => boolean } = {},
): T[] {
  let kept = [...demands];
  const leaveOut = (run: readonly T[]): void => {
    if (run.length === 0 || isSpent?.()) return;
    const isLeft = new Set(run);
    const rest = kept.filter((demand) => !isLeft.has(demand));
    if (isImpossible(rest)) kept = rest;
    else if (run.length > 1) {
      leaveOut(run.slice(0, run.length >> 1));
      leaveOut(run.slice(run.length >> 1));
    }
  };
  runs.forEach(leaveOut);
  return kept;
}
