/** Where loose pieces lie in the editor, and where a dragged one comes to rest. */
import type { Cell } from '../../../kit/cell.ts';
import type { Bounds } from '../../../kit/ui/board/pointer.ts';
import { clearance, defaultScreen, type FitLevel } from '../level.ts';
import { atHomes, atSeats, boundsOf, type PlacedPiece } from '../play/placed-pieces.ts';

/** Pieces with a home on the board, and loose ones at their seats. */
export function asCut(level: FitLevel): PlacedPiece[] {
  const loose = level.pieces.filter(({ home }) => !home);
  return [...atHomes(level.pieces), ...atSeats({ ...level, turning: 'none' }, loose)];
}

/** The target screen, just large enough to hold the board and every seated piece. */
export function screenBounds(level: FitLevel): Bounds {
  const span = boundsOf(
    level,
    atSeats(
      level,
      level.pieces.filter(({ seat }) => seat),
    ),
  );
  const screen = level.screen ?? defaultScreen;
  const scale = Math.max(span.width / screen.width, span.height / screen.height);
  const [width, height] = [screen.width * scale + 0.5, screen.height * scale + 0.5];
  const [x, y] = [span.x + (span.width - width) / 2, span.y + (span.height - height) / 2];
  return { x, y, width, height };
}

/** The first place under the board, in reading order, where a shape keeps clear of `placedPieces`. */
export function freeSeat(
  level: FitLevel,
  placedPieces: readonly PlacedPiece[],
  shape: readonly string[],
): Cell {
  const overhang = 4;
  const lastColumn = Math.max(-overhang, level.cols + overhang - shape[0].length);
  for (let row = level.rows + 1; ; row++) {
    for (let column = -overhang; column <= lastColumn; column++) {
      const isClear = placedPieces.every(
        ({ at, shape: other }) =>
          row > at[0] + other.length ||
          column > at[1] + other[0].length ||
          row + shape.length < at[0] ||
          column + shape[0].length < at[1],
      );
      if (isClear) return [row, column];
    }
  }
}

/**
 * On an axis where the piece is level with the board, a seat is whole. Where it is clear of the
 * board, it keeps step with the clearance, or with another piece that is clear on that side.
 */
export function snapped(level: FitLevel, { piece, shape }: PlacedPiece, wanted: Cell): Cell {
  const extents = [shape.length, shape[0].length];
  const boardExtents = [level.rows, level.cols];
  const sideOf = (axis: number): number => {
    const whole = Math.round(wanted[axis]);
    return whole + extents[axis] <= 0 ? -1 : Number(whole >= boardExtents[axis]);
  };
  const snap = (axis: number): number => {
    const side = sideOf(axis);
    if (side === 0) return Math.round(wanted[axis]) + 0;
    const isAtCorner = sideOf(1 - axis) !== 0;
    const others = level.pieces.flatMap(({ id, seat }) =>
      seat && id !== piece.id && Math.sign(seat[axis]) === side && seat[axis] % 1 !== 0
        ? [seat[axis]]
        : [],
    );
    const candidates = [side * clearance, ...others, ...(isAtCorner ? [0] : [])]
      .flatMap((step) => [Math.floor, Math.ceil].map((round) => step + round(wanted[axis] - step)))
      .filter((seat) => (side < 0 ? seat + extents[axis] <= 0 : seat >= boardExtents[axis]));
    const distance = (seat: number): number => Math.abs(seat - wanted[axis]);
    const fallback = Math.round(wanted[axis]) + side * clearance;
    return candidates.reduce((a, b) => (distance(b) < distance(a) ? b : a), fallback);
  };
  return toHundredths([snap(0), snap(1)]);
}

export function toHundredths([row, column]: Cell): Cell {
  return [Math.round(row * 100) / 100 + 0, Math.round(column * 100) / 100 + 0];
}
