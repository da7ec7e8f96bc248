/** A locked cell stays filled or empty, and a locked place in the queue keeps its piece. */
import type { Cell } from '../../kit/cell.ts';
import { lockedCells, lockedParts } from '../../kit/design/locks.ts';
import { matrixOf, type StackLevel } from './level.ts';
import type { PieceName } from './pieces.ts';

export function lockedLetters(level: StackLevel): [Cell, string][] {
  const matrix = matrixOf(level.field);
  return lockedCells(level).flatMap((cell): [Cell, string][] => {
    const letter = matrix[cell[0]]?.[cell[1]];
    return letter ? [[cell, letter]] : [];
  });
}

/** By place in the queue. */
export function lockedPieces(level: StackLevel): Map<number, PieceName> {
  const places = lockedParts(level, 'queue').map(Number);
  return new Map(
    places.flatMap((at) => (level.queue[at] ? [[at, level.queue[at] as PieceName]] : [])),
  );
}

export function lockedValuesOf(level: StackLevel): string[] {
  return [...lockedLetters(level), ...lockedPieces(level)].map(String);
}
