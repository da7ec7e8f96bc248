import { cellsOf, shapeOf, type Cell } from '../../../../kit/cell.ts';
import type { Random } from '../../../../kit/random.ts';
import type { TilingProblem } from '../problem.ts';

export const rectangle = (rows: number, columns: number): string[] =>
  Array<string>(rows).fill('#'.repeat(columns));

/** From rows with a label for each cell's piece. */
export function problemOfCut(rows: readonly string[], turns = 1): TilingProblem {
  const pieces = Map.groupBy(cellsOf(rows), ([row, column]) => rows[row][column]);
  return {
    outline: rows.map((row) => row.replace(/[^.]/g, '#')),
    shapes: [...pieces.values()].map((cells) => shapeOf(cells).shape),
    turns,
  };
}

/** Grows pieces of up to `most` cells. With `jumps`, some cells go to a piece that they do not touch. */
export function randomShapes(
  random: Random,
  outline: readonly string[],
  most: number,
  jumps = false,
): string[][] {
  const free = new Map(cellsOf(outline).map((cell) => [cell.join(), cell]));
  const shapes: string[][] = [];
  for (const start of free.values()) {
    const cells: Cell[] = [];
    for (let near = [start]; near.length > 0 && cells.length < most;) {
      const cell = random.pick(near);
      cells.push(cell);
      free.delete(cell.join());
      near =
        jumps && random.below(6) === 0
          ? [...free.values()]
          : cells.flatMap(besideOf).filter((each) => free.has(each.join()));
    }
    shapes.push(shapeOf(cells).shape);
  }
  return shapes;
}

function besideOf([row, column]: Cell): Cell[] {
  return [
    [row - 1, column],
    [row, column - 1],
    [row, column + 1],
    [row + 1, column],
  ];
}
