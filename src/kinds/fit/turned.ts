import type { Cell } from '../../kit/cell.ts';
import { withMovedLocks } from '../../kit/design/locks.ts';
import { turnedCell, turnedLetters } from '../../kit/grid.ts';
import type { FitLevel, Piece } from './level.ts';
import { seatedShapeOf, turnTo } from './shape.ts';

/** The whole level after a turn: its outline, its cut and its opening. */
export function turnedLevel(level: FitLevel, turn: number): FitLevel {
  const size = { width: level.cols, height: level.rows };
  const cornerOf = (shape: readonly string[], [row, column]: Cell): Cell => {
    const ends: Cell[] = [
      [row, column],
      [row + shape.length - 1, column + shape[0].length - 1],
    ];
    const [one, other] = ends.map((cell) => turnedCell(cell, turn, size));
    return [0, 1].map(
      (axis) => Math.round(100 * Math.min(one[axis], other[axis])) / 100 + 0,
    ) as Cell;
  };
  const pieces = level.pieces.map((piece): Piece => {
    const { shape, home, seat } = piece;
    const turned = {
      ...piece,
      shape: turnedLetters(shape, turn),
      home: home && cornerOf(shape, home),
    };
    if (!seat) return turned;
    const seated = seatedShapeOf(level, piece);
    const seatTurn = turnTo(level, turned, turnedLetters(seated, turn));
    return { ...turned, seat: cornerOf(seated, seat), turn: seatTurn || undefined };
  });
  const [rows, cols] = turn % 2 === 1 ? [level.cols, level.rows] : [level.rows, level.cols];
  const outline = level.outline && turnedLetters(level.outline, turn);
  const turned = { ...level, rows, cols, outline, pieces };
  return withMovedLocks(turned, (cell) => turnedCell(cell, turn, size));
}
