/**
 * The pieces as bits. The solver counts `y` up from the floor, keeps a row as one bit for each
 * column, and places a piece by the bottom left corner of the box around its cells.
 */
import { quartersOf } from '../matrix.ts';
import {
  cellsOf,
  matrixHeight,
  matrixWidth,
  pieceNames,
  type Block,
  type PieceName,
} from '../pieces.ts';
import type { Rules } from '../rules.ts';
import { kicksOf } from '../srs.ts';

export const fullRow = (1 << matrixWidth) - 1;

/** From the floor up to the highest row that holds a block. */
export type Rows = readonly number[];

export interface Offset {
  x: number;
  y: number;
}

export interface Shape {
  piece: PieceName;
  rotation: number;
  /** The first rotation that covers the same cells. */
  form: number;
  rows: Rows;
  cells: Offset[];
  /** A bit for each `x` between the walls. */
  span: number;
  /** The `x` and `y` of a block in row 0 and column 0. */
  origin: Offset;
}

export interface Turn {
  to: number;
  key: string;
  /** In the order that they are tried. The first is no kick. */
  kicks: Offset[];
  /** The place of the kick that makes any T-spin a regular one, if this turn has it. */
  farKick: number | undefined;
}

export interface Spot extends Offset {
  shape: Shape;
}

function outlineOf(piece: PieceName, rotation: number): Omit<Shape, 'form'> {
  const grid = cellsOf({ piece, rotation, row: 0, column: 0 });
  const bottom = Math.max(...grid.map(([row]) => row));
  const left = Math.min(...grid.map(([, column]) => column));
  const cells = grid.map(([row, column]) => ({ x: column - left, y: bottom - row }));
  const rows = Array.from({ length: cells[0].y + 1 }, () => 0);
  for (const { x, y } of cells) rows[y] |= 1 << x;
  const span = fullRow >> Math.max(...cells.map(({ x }) => x));
  return { piece, rotation, rows, cells, span, origin: { x: left, y: matrixHeight - 1 - bottom } };
}

function rotationsOf(piece: PieceName): Shape[] {
  const outlines = [0, 1, 2, 3].map((rotation) => outlineOf(piece, rotation));
  return outlines.map(({ rotation, rows, cells, span, origin }) => ({
    piece,
    rotation,
    rows,
    cells,
    span,
    origin,
    form: outlines.findIndex((other) => other.rows.join() === rows.join()),
  }));
}

/** By a piece's place in `pieceNames`, then by rotation. */
export const shapes: readonly (readonly Shape[])[] = pieceNames.map(rotationsOf);

const turnTables = new Map<string, Turn[][][]>();

/** By piece, then by the rotation that they start from. */
export function turnsUnder({ kicks: system, halfTurn }: Rules): Turn[][][] {
  const turnOf = (
    { piece, rotation, origin }: Shape,
    key: string,
    { rotation: to, origin: next }: Shape,
  ): Turn => ({
    to,
    key,
    kicks: kicksOf(piece, rotation, to, system).map(([down, across]) => ({
      x: next.x - origin.x + across,
      y: next.y - origin.y - down,
    })),
    farKick: rotation % 2 === 0 && to % 2 === 1 ? 4 : undefined,
  });
  const keys = halfTurn ? ([')', '(', 'f'] as const) : ([')', '('] as const);
  const table =
    turnTables.get(system + halfTurn) ??
    shapes.map((all) =>
      all.map((shape) =>
        keys.map((key) => turnOf(shape, key, all[(shape.rotation + quartersOf[key]) % 4])),
      ),
    );
  turnTables.set(system + halfTurn, table);
  return table;
}

export function spotOf({ piece, rotation, row, column }: Block): Spot {
  const shape = shapes[pieceNames.indexOf(piece)][rotation];
  return { shape, x: shape.origin.x + column, y: shape.origin.y - row };
}

export function blockOf({ shape: { piece, rotation, origin }, x, y }: Spot): Block {
  return { piece, rotation, row: origin.y - y, column: x - origin.x };
}

export function rowsOf(matrix: readonly string[]): Rows {
  const rows = matrix
    .map((row) => [...row].reduce((bits, cell, x) => (cell === '_' ? bits : bits | (1 << x)), 0))
    .reverse();
  while (rows.at(-1) === 0) rows.pop();
  return rows;
}

export function fits(rows: Rows, { shape, x, y }: Spot): boolean {
  if (x < 0 || !((shape.span >> x) & 1)) return false;
  if (y < 0 || y + shape.rows.length > matrixHeight) return false;
  return shape.rows.every((bits, up) => y + up >= rows.length || !(rows[y + up] & (bits << x)));
}

/** How many bits a row has set. */
export const bitCounts = new Uint8Array(fullRow + 1);
for (let bits = 1; bits <= fullRow; bits++) bitCounts[bits] = bitCounts[bits >> 1] + (bits & 1);
