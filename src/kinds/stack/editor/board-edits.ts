import type { Cell } from '../../../kit/cell.ts';
import { withMovedLocks } from '../../../kit/design/locks.ts';
import { namedTurns, turnedLetters } from '../../../kit/grid.ts';
import { fieldOf, longestQueue, matrixOf, paintedField, type StackLevel } from '../level.ts';
import {
  cellsOf,
  emptyRow,
  isPieceName,
  matrixHeight,
  matrixWidth,
  mirroredLetters,
} from '../pieces.ts';
import type { Block, PieceName } from '../pieces.ts';

export function letterAt({ field }: StackLevel, [row, column]: Cell): string | undefined {
  return matrixOf(field)[row]?.[column];
}

export function painted(level: StackLevel, cells: readonly Cell[], letter: string): StackLevel {
  const changed = cells.filter((cell) => (letterAt(level, cell) ?? letter) !== letter);
  if (changed.length === 0) return level;
  return { ...level, field: paintedField(level.field, changed, letter) };
}

/** A whole tetromino of its own colour that covers the cell, if the field has one. */
export function blockAt(level: StackLevel, [row, column]: Cell): Block | undefined {
  const piece = letterAt(level, [row, column]);
  if (!isPieceName(piece)) return undefined;
  return [0, 1, 2, 3]
    .flatMap((rotation) =>
      cellsOf({ piece, rotation, row: 0, column: 0 }).map(([down, across]): Block => ({
        piece,
        rotation,
        row: row - down,
        column: column - across,
      })),
    )
    .find((block) => cellsOf(block).every((cell) => letterAt(level, cell) === piece));
}

export function queued(
  level: StackLevel,
  piece: PieceName,
  index = level.queue.length,
): StackLevel {
  const { queue } = level;
  if (queue.length >= longestQueue) return level;
  return { ...level, queue: queue.slice(0, index) + piece + queue.slice(index) };
}

export function unqueued(level: StackLevel, index: number): StackLevel {
  return { ...level, queue: level.queue.slice(0, index) + level.queue.slice(index + 1) };
}

export function mirrored(level: StackLevel): StackLevel {
  const field = turnedLetters(level.field, namedTurns['left-right']).map(mirroredLetters);
  const held = level.held && { held: mirroredLetters(level.held) as PieceName };
  // Its keys would no longer fit, as kicks and spawns are not symmetric.
  const { intendedSolution: _, ...rest } = level;
  const image = { ...rest, field, queue: mirroredLetters(level.queue), ...held };
  return withMovedLocks(image, ([row, column]) => [row, matrixWidth - 1 - column]);
}

const movedDown =
  (by: number) =>
  ([row, column]: Cell): Cell | undefined =>
    row + by >= 0 && row + by < matrixHeight ? [row + by, column] : undefined;

export function raised(level: StackLevel): StackLevel {
  const field = fieldOf(level.field);
  if (field.length === matrixHeight) return level;
  return withMovedLocks({ ...level, field: fieldOf([...field, emptyRow]) }, movedDown(-1));
}

export function lowered(level: StackLevel): StackLevel {
  return withMovedLocks({ ...level, field: level.field.slice(0, -1) }, movedDown(1));
}
