import { cellsOf, type Cell } from '../../../kit/cell.ts';
import type { FitLevel } from '../level.ts';
import { seatedShapeOf } from '../shape.ts';

/** 0 counts rows and 1 columns, as in a `Cell`. */
export type Axis = 0 | 1;

/** A piece as it lies at its seat, in the forms that the layout search needs. */
export interface Body {
  /** Its place among the level's pieces. */
  index: number;
  cells: Cell[];
  size: Cell;
  /** Its rows as bits, and its columns as bits. */
  lines: [bigint[], bigint[]];
}

export interface SeatedBody {
  body: Body;
  seat: Cell;
}

export function bodyOf(shape: readonly string[], index: number): Body {
  const cells = cellsOf(shape);
  const size: Cell = [shape.length, shape[0].length];
  const [rows, columns] = size.map((count) => Array<bigint>(count).fill(0n));
  for (const [row, column] of cells) {
    rows[row] |= 1n << BigInt(column);
    columns[column] |= 1n << BigInt(row);
  }
  return { index, cells, size, lines: [rows, columns] };
}

export function bodiesOf(level: FitLevel): Body[] {
  return level.pieces.map((piece, index) => bodyOf(seatedShapeOf(level, piece), index));
}

export function seatedAmong(level: FitLevel, bodies: readonly Body[]): SeatedBody[] {
  return bodies.flatMap((body) => {
    const { seat } = level.pieces[body.index];
    return seat ? [{ body, seat }] : [];
  });
}
