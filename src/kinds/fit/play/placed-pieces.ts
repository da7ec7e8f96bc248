/** Where pieces are drawn around the board. */
import type { Cell } from '../../../kit/cell.ts';
import type { Bounds, Point } from '../../../kit/ui/board/pointer.ts';
import type { FitLevel, Piece } from '../level.ts';
import { seatedShapeOf } from '../shape.ts';

export interface PlacedPiece {
  piece: Piece;
  shape: string[];
  at: Cell;
}

export function atHomes(pieces: readonly Piece[]): PlacedPiece[] {
  return pieces.flatMap((piece) =>
    piece.home ? { piece, shape: piece.shape, at: piece.home } : [],
  );
}

/** Each piece that is not given, at its seat. Those that have none wait in rows below everything else. */
export function atSeats(level: FitLevel, all: readonly Piece[] = level.pieces): PlacedPiece[] {
  const pieces = all.filter(({ given }) => !given);
  const seatedShape = (piece: Piece): string[] => seatedShapeOf(level, piece);
  const bottoms = pieces.map((piece) =>
    piece.seat ? piece.seat[0] + seatedShape(piece).length : 0,
  );
  const overhang = Math.max(2, Math.ceil(Math.sqrt(pieces.length)));
  let [row, column, tallest] = [Math.ceil(Math.max(level.rows, ...bottoms)) + 1, -overhang, 0];
  return pieces.map((piece) => {
    const shape = seatedShape(piece);
    if (piece.seat) return { piece, shape, at: piece.seat };
    if (tallest > 0 && column + shape[0].length > level.cols + overhang) {
      [row, column, tallest] = [row + tallest + 1, -overhang, 0];
    }
    const at: Cell = [row, column];
    column += shape[0].length + 1;
    tallest = Math.max(tallest, shape.length);
    return { piece, shape, at };
  });
}

export function pieceAt(
  placedPieces: readonly PlacedPiece[],
  { x, y }: Point,
): PlacedPiece | undefined {
  return placedPieces.findLast(
    ({ shape, at }) => (shape[Math.floor(y - at[0])]?.[Math.floor(x - at[1])] ?? '.') !== '.',
  );
}

/** A piece that a finger has just missed. */
export function pieceNear(
  placedPieces: readonly PlacedPiece[],
  { x, y }: Point,
  reach: number,
): PlacedPiece | undefined {
  const around = [
    [reach, 0],
    [-reach, 0],
    [0, reach],
    [0, -reach],
  ];
  return around
    .map(([across, down]) => pieceAt(placedPieces, { x: x + across, y: y + down }))
    .find(Boolean);
}

export function boundsOf({ rows, cols }: FitLevel, placedPieces: readonly PlacedPiece[]): Bounds {
  const y = Math.min(0, ...placedPieces.map(({ at }) => at[0]));
  const x = Math.min(0, ...placedPieces.map(({ at }) => at[1]));
  const bottom = Math.max(rows, ...placedPieces.map(({ at, shape }) => at[0] + shape.length));
  const right = Math.max(cols, ...placedPieces.map(({ at, shape }) => at[1] + shape[0].length));
  return { x, y, width: right - x, height: bottom - y };
}

/** The turn of a piece after it is turned clockwise (1), or mirrored as it lies (4). */
export function turnAfter(turn: number, way: 1 | 4): number {
  return way === 1 ? (turn & 4) + ((turn + 1) % 4) : (~turn & 4) + ((8 - turn) % 4);
}
