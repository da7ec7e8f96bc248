import { cellsOf, type Cell } from '../../../kit/cell.ts';
import type { FitLevel, Piece } from '../level.ts';
import { seatTurnOf, turnedShape } from '../shape.ts';

/** Distances in the opening that differ by no more than this are equal. */
export const tolerance = 1e-6;

/** A piece as it lies when the level opens. */
export interface Seated {
  piece: Piece;
  seat: Cell;
  shape: string[];
  cells: Cell[];
}

export function seatedOf(level: FitLevel): Seated[] {
  return level.pieces.flatMap((piece) => {
    if (!piece.seat) return [];
    const shape = turnedShape(piece.shape, seatTurnOf(level, piece));
    return { piece, seat: piece.seat, shape, cells: cellsOf(shape, piece.seat) };
  });
}
