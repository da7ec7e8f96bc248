import { cellsOf, type Cell } from '../../kit/cell.ts';
import type { FitLevel, Piece } from './level.ts';

/** The shape of one or more whole cells, and where its corner lies. */
export function shapeOf(cells: readonly Cell[]): { shape: string[]; at: Cell } {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, column]) => column)];
  const at: Cell = [Math.min(...rows), Math.min(...columns)];
  const letters = Array.from({ length: Math.max(...rows) - at[0] + 1 }, () =>
    Array<string>(Math.max(...columns) - at[1] + 1).fill('.'),
  );
  for (const [row, column] of cells) letters[row - at[0]][column - at[1]] = '#';
  return { shape: letters.map((row) => row.join('')), at };
}

/** Turns 0 to 3 are quarter turns clockwise. 4 to 7 mirror left to right first. */
export function turnedShape(shape: readonly string[], turn: number): string[] {
  let rows = turn < 4 ? [...shape] : shape.map((row) => row.split('').reverse().join(''));
  for (let quarter = 0; quarter < turn % 4; quarter++) {
    const upwards = rows.toReversed();
    rows = rows[0].split('').map((_, column) => upwards.map((row) => row[column]).join(''));
  }
  return rows;
}

/** The turns from 0 up to this one, but not including it, are allowed. */
export function turnCount({ turning = 'none' }: Pick<FitLevel, 'turning'>): number {
  return { none: 1, rotate: 4, flip: 8 }[turning];
}

/** How a piece lies at its seat. */
export function seatTurnOf(level: Pick<FitLevel, 'turning'>, { turn = 0 }: Piece): number {
  return turn < turnCount(level) ? turn : 0;
}

export function seatedShapeOf(level: Pick<FitLevel, 'turning'>, piece: Piece): string[] {
  return turnedShape(piece.shape, seatTurnOf(level, piece));
}

/** The first allowed turn in which a piece looks like `shape`; -1 if there is none. */
export function turnTo(level: FitLevel, piece: Piece, shape: readonly string[]): number {
  return looksOf(piece.shape, turnCount(level)).indexOf(lookOf(shape));
}

export function outlineOf({ rows, cols, outline }: FitLevel): string[] {
  return outline ?? Array<string>(rows).fill('#'.repeat(cols));
}

/** A, B, ... Z, a, b, ... z, then 53, 54 and so on. */
export function pieceId(index: number): string {
  if (index >= 52) return String(index + 1);
  return String.fromCharCode(index < 26 ? 65 + index : 71 + index);
}

/** The same text for shapes with the same cells, whatever letters they carry. */
export function lookOf(shape: readonly string[]): string {
  return shape.join('/').replace(/[^./]/g, '#');
}

/** How a shape looks after each of the first `turns` turns. */
export function looksOf(shape: readonly string[], turns: number): string[] {
  return Array.from({ length: turns }, (_, turn) => lookOf(turnedShape(shape, turn)));
}

/** The same text for twins: shapes that the allowed turns make equal. */
export function twinKeyOf(shape: readonly string[], turns: number): string {
  return looksOf(shape, turns).sort()[0];
}

/** Each way that a shape can lie, as offsets from its first cell. */
export function waysOf(level: FitLevel, shape: readonly string[]): Cell[][] {
  return [...new Set(looksOf(shape, turnCount(level)))].map((look) =>
    cellsOf(look.split('/'), [0, -look.indexOf('#')]),
  );
}

export function fitsAt(empty: readonly string[], way: Cell[], [row, column]: Cell): boolean {
  return way.every(([down, right]) => empty[row + down]?.[column + right] === '#');
}
