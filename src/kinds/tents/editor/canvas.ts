import { lockOf } from '../../../kit/design/locks.ts';
import { areaOf } from '../../../kit/ui/board/cells.ts';
import type { Canvas, Lockable } from '../../../kit/ui/editor/canvas.ts';
import { largestSide, type TentsLevel } from '../level.ts';
import { blankClue, editableDrawingOf, redrawn, type Figure } from './drawing.ts';

export const canvas: Canvas<TentsLevel> = {
  blank: 'X',
  extent: largestSide,
  tilesOf: (level) => editableDrawingOf(level).cells,
  withTiles: (level, tiles, origins) =>
    redrawn(level, (drawing) => {
      drawing.cells = tiles as Figure[][];
      for (const axis of origins ? (['row', 'column'] as const) : []) {
        const clues = drawing.clues[axis];
        drawing.clues[axis] = (origins?.[axis] ?? []).map((line) => clues[line] ?? blankClue());
      }
    }),
  lockablesOf({ rowClues, colClues, editor }, cells) {
    // Clues that only count the planned tents were not drawn.
    const isDrawn = !editor?.cluesFollow;
    const [height, width] = [rowClues.length, colClues.length];
    const rows = rowClues.map((_, row): Lockable => ({
      lock: lockOf('row', row),
      area: areaOf([row, width]),
      isDrawn,
    }));
    const columns = colClues.map((_, column): Lockable => ({
      lock: lockOf('column', column),
      area: areaOf([height, column]),
      isDrawn,
    }));
    return [...cells, ...rows, ...columns];
  },
};
