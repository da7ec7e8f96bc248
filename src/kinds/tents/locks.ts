/** A locked cell keeps its tree, tent or given grass. An empty one gets no tree, but may get a tent. */
import type { Cell } from '../../kit/cell.ts';
import { lockedCells, lockedParts, lockOf } from '../../kit/design/locks.ts';
import type { TentsLevel } from './level.ts';

export type Locked = { lock: string; noun: string } & (
  | { cell: Cell; letter: string; isTent: boolean }
  /** `line` counts the rows, and then the columns. */
  | { line: number; clue: number | null }
);

const names: Record<string, string> = {
  R: 'tree',
  T: 'given tent',
  G: 'grass cell',
  X: 'empty cell',
};

export function lockedIn(level: TentsLevel): Locked[] {
  const { grid, editor, rowClues, colClues } = level;
  const planned = new Set(editor?.cluesFollow ? editor.tents.map(String) : []);
  const cells = lockedCells(level).flatMap((cell): Locked[] => {
    const letter = grid[cell[0]]?.[cell[1]];
    if (!letter) return [];
    const isPlanned = letter === 'X' && planned.has(String(cell));
    const noun = isPlanned ? 'tent' : names[letter];
    return [
      { lock: lockOf('cell', cell), noun, cell, letter, isTent: isPlanned || letter === 'T' },
    ];
  });
  const lines = (axis: 'row' | 'column', clues: (number | null)[], before: number): Locked[] =>
    lockedParts(level, axis)
      .map(Number)
      .filter((index) => index < clues.length)
      .map((index) => ({
        lock: lockOf(axis, index),
        noun: 'clue',
        line: before + index,
        clue: clues[index],
      }));
  return [...cells, ...lines('row', rowClues, 0), ...lines('column', colClues, grid.length)];
}

export function lockedValuesOf(level: TentsLevel): string[] {
  return lockedIn(level).flatMap((locked) => {
    if ('line' in locked) return `${locked.line} ${locked.clue}`;
    const { lock, letter, isTent } = locked;
    return [`${lock} ${letter}`, ...(isTent ? [`${lock} tent`] : [])];
  });
}
