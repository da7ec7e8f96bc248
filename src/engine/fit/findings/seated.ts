import type { Finding, Fix } from '../../analysis.ts';
import type { Cell } from '../../cell.ts';
import type { FitLevel, Piece } from '../level.ts';
import { cellsOf, seatTurnOf, turnedShape } from '../shape.ts';
import type { FitFinding } from '../types.ts';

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

export const scrambleAll: Fix = { label: 'Scramble all', task: 'scramble' };

/** A fault that moving any of `culprits` mends. The first offered is the last that is not pinned. */
export function seatFault(
  culprits: readonly Seated[],
  fields: Pick<Finding, 'code' | 'severity' | 'title' | 'message'> & { cells?: Cell[] },
): FitFinding {
  const moves = culprits
    .map(({ piece }) => piece)
    .reverse()
    .sort((a, b) => Number(a.pinned ?? false) - Number(b.pinned ?? false))
    .map(({ id }): Fix => ({ label: `Move ${id}`, task: 'reseat', input: { piece: id } }));
  return {
    ...fields,
    cells: fields.cells ?? culprits.flatMap(({ cells }) => cells),
    pieces: culprits.map(({ piece }) => piece.id),
    about: 'opening',
    fixes: [...moves, scrambleAll],
  };
}
