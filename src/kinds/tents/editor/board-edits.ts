/** Edits of a whole Tents board, and of its clues. */
import { withLocks, withMovedLocks } from '../../../kit/design/locks.ts';
import {
  namedTurns,
  resizedGrid,
  resizedList,
  turnedCell,
  turnedGrid,
  turnedLines,
  type TurnName,
} from '../../../kit/grid.ts';
import type { TentsLevel } from '../level.ts';
import type { Axis } from '../play/layout.ts';
import { blankClue, redrawn, withSolvedTents, type Drawing } from './drawing.ts';

/** Keeps the top left corner. */
export function resized(level: TentsLevel, width: number, height: number): TentsLevel {
  const kept = withMovedLocks(level, (cell) =>
    cell[0] < height && cell[1] < width ? cell : undefined,
  );
  return redrawn(kept, (drawing) => {
    const { row, column } = drawing.clues;
    drawing.cells = resizedGrid(drawing.cells, { width, height }, 'X');
    drawing.clues = {
      row: resizedList(row, height, blankClue),
      column: resizedList(column, width, blankClue),
    };
  });
}

export function turned(level: TentsLevel, turn: TurnName): TentsLevel {
  const size = { width: level.grid[0].length, height: level.grid.length };
  const moved = withMovedLocks(level, (cell) => turnedCell(cell, namedTurns[turn], size));
  return redrawn(moved, (drawing) => {
    drawing.cells = turnedGrid(drawing.cells, namedTurns[turn]);
    drawing.clues = turnedLines(drawing.clues, namedTurns[turn]);
  });
}

export function cleared(level: TentsLevel): TentsLevel {
  return redrawn(withLocks(level, []), ({ cells, clues }) => {
    for (const figures of cells) figures.fill('X');
    for (const clue of [...clues.row, ...clues.column]) Object.assign(clue, blankClue());
  });
}

/** Plans the tents of `solution`, so that a solvable level keeps its clues. */
export function withFollowingClues(level: TentsLevel, solution: string[] | null): TentsLevel {
  return redrawn(level, (drawing) => {
    if (drawing.cluesFollow) return;
    drawing.cluesFollow = true;
    drawing.cells = withSolvedTents(drawing, solution).cells;
  });
}

export function withTypedClues(level: TentsLevel): TentsLevel {
  return redrawn(level, (drawing) => {
    drawing.cluesFollow = false;
  });
}

/** A clue that differs from the planned tents means that the clues no longer follow them. */
export function withClue(level: TentsLevel, axis: Axis, index: number, value: number): TentsLevel {
  return redrawn(level, (drawing) => {
    if (drawing.clues[axis][index].value !== value) drawing.cluesFollow = false;
    drawing.clues[axis][index] = { value, isHidden: false };
  });
}

/** A clue that never had a value takes the one that it has in `solution`. */
export function setClueHidden(
  { clues }: Drawing,
  axis: Axis,
  index: number,
  isHidden: boolean,
  solution: string[] | null,
): void {
  const clue = clues[axis][index];
  clue.isHidden = isHidden;
  if (isHidden) return;
  const line = axis === 'row' ? solution?.[index] : solution?.map((letters) => letters[index]);
  clue.value ??= [...(line ?? '')].filter((letter) => letter === 'T').length;
}

export function withAllCluesShown(level: TentsLevel, solution: string[] | null): TentsLevel {
  return redrawn(level, (drawing) => {
    for (const axis of ['row', 'column'] as const) {
      drawing.clues[axis].forEach((_, index) =>
        setClueHidden(drawing, axis, index, false, solution),
      );
    }
  });
}
