/**
 * A Tents level in the form that is easy to edit: one letter for each cell, planned tents among
 * them, and clues that keep their value while hidden.
 */
import type { Cell } from '../../../kit/cell.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import type { TentsLevel } from '../level.ts';
import type { Axis } from '../play/layout.ts';

/** A level's marks, and `t` for a planned tent, which the player is not shown. */
export type Figure = 'X' | 'R' | 'T' | 'G' | 't';

export interface DrawnClue {
  value: number | null;
  isHidden: boolean;
}

export const blankClue = (): DrawnClue => ({ value: 0, isHidden: false });

export interface Drawing {
  cells: Figure[][];
  clues: Record<Axis, DrawnClue[]>;
  cluesFollow: boolean;
}

export const isTent = (figure: string | undefined): boolean => figure === 't' || figure === 'T';

export function figureAt({ cells }: Drawing, [row, column]: Cell): Figure | undefined {
  return cells[row]?.[column];
}

export function editableDrawingOf({ grid, rowClues, colClues, editor }: TentsLevel): Drawing {
  const cells = grid.map((letters) => [...letters] as Figure[]);
  const cluesFollow = editor?.cluesFollow ?? false;
  for (const [row, column] of editor && cluesFollow ? editor.tents : []) {
    if (cells[row][column] === 'X') cells[row][column] = 't';
  }
  const drawn = (clues: (number | null)[], behind?: (number | null)[]): DrawnClue[] =>
    clues.map((clue, index) => ({
      value: clue ?? behind?.[index] ?? null,
      isHidden: clue === null,
    }));
  const clues = {
    row: drawn(rowClues, editor?.rowClues),
    column: drawn(colClues, editor?.colClues),
  };
  return { cells, clues, cluesFollow };
}

/** `level` with `change` made to its drawing. Fields that the editor does not know are kept. */
export function redrawn(level: TentsLevel, change: (drawing: Drawing) => void): TentsLevel {
  const drawing = editableDrawingOf(level);
  const before = JSON.stringify(drawing);
  change(drawing);
  if (JSON.stringify(drawing) === before) return level;
  if (drawing.cluesFollow) countTents(drawing);

  const { cells, clues, cluesFollow } = drawing;
  const rows = cells.map((figures) => figures.join(''));
  const seen = (axis: Axis): (number | null)[] =>
    clues[axis].map(({ value, isHidden }) => (isHidden ? null : value));
  const unseen = (axis: Axis): (number | null)[] | undefined =>
    clues[axis].some(({ value, isHidden }) => isHidden && value !== null)
      ? clues[axis].map(({ value, isHidden }) => (isHidden ? value : null))
      : undefined;
  return {
    ...level,
    grid: rows.map((letters) => letters.replaceAll('t', 'X')),
    rowClues: seen('row'),
    colClues: seen('column'),
    editor: {
      ...level.editor,
      cluesFollow,
      tents: cluesFollow ? cellsWhere(rows, (letter) => letter === 't') : [],
      rowClues: unseen('row'),
      colClues: unseen('column'),
    },
  };
}

/** A copy in which the tents of `solution` are planned. */
export function withSolvedTents(drawing: Drawing, solution: string[] | null): Drawing {
  const cells = drawing.cells.map((figures, row) =>
    figures.map((figure, column) =>
      figure === 'X' && solution?.[row]?.[column] === 'T' ? 't' : figure,
    ),
  );
  return { ...drawing, cells };
}

function countTents({ cells, clues }: Drawing): void {
  for (const clue of [...clues.row, ...clues.column]) clue.value = 0;
  cells.forEach((figures, row) =>
    figures.forEach((figure, column) => {
      if (!isTent(figure)) return;
      for (const clue of [clues.row[row], clues.column[column]]) clue.value = (clue.value ?? 0) + 1;
    }),
  );
}
