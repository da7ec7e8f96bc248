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
  /** What `widenedBy` has made of it, by gap. */
  widened?: Body[];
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
    const { seat, given } = level.pieces[body.index];
    return seat && !given ? [{ body, seat }] : [];
  });
}

/** The piece with the cells around it that no other may cover. */
export function widenedBy(gap: number, seated: SeatedBody): SeatedBody {
  if (gap === 0) return seated;
  const { body, seat } = seated;
  const byGap = (body.widened ??= []);
  if (!byGap[gap]) {
    const [height, width] = body.size.map((extent) => extent + 2 * gap);
    const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
    for (const [row, column] of body.cells) {
      for (let down = -gap; down <= gap; down++) {
        const reach = gap - Math.abs(down);
        rows[row + gap + down].fill('#', column + gap - reach, column + gap + reach + 1);
      }
    }
    byGap[gap] = bodyOf(
      rows.map((row) => row.join('')),
      body.index,
    );
  }
  return { body: byGap[gap], seat: [seat[0] - gap, seat[1] - gap] };
}

export const gapOf = ({ scramble }: FitLevel): number => scramble?.gap ?? 1;
