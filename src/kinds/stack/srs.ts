/** The Super Rotation System: where a piece appears, and where it may go when a turn is blocked. */
import type { Cell } from '../../kit/cell.ts';
import type { Block, PieceName } from './pieces.ts';

type KickTable = readonly (readonly (readonly [right: number, up: number])[])[];

/** The clockwise turns out of rotations 0 to 3, as SRS is usually published. */
// prettier-ignore
const commonKicks: KickTable = [
  [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[1, 0], [1, -1], [0, 2], [1, 2]],
  [[1, 0], [1, 1], [0, -2], [1, -2]],
  [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
];

// prettier-ignore
const longKicks: KickTable = [
  [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[1, 0], [-2, 0], [1, -2], [-2, 1]],
];

/** The offsets to try for a quarter turn, as `[rows down, columns right]`, the unshifted first. */
export function kicksOf(piece: PieceName, fromRotation: number, toRotation: number): Cell[] {
  if (piece === 'O') return [[0, 0]];
  const table = piece === 'I' ? longKicks : commonKicks;
  const isClockwise = (fromRotation + 1) % 4 === toRotation;
  // Subtracting from 0 keeps -0 out of positions.
  const kicks = isClockwise
    ? table[fromRotation].map(([right, up]): Cell => [0 - up, right])
    : table[toRotation].map(([right, up]): Cell => [up, 0 - right]);
  return [[0, 0], ...kicks];
}

export function spawnOf(piece: PieceName): Block {
  return { piece, rotation: 0, row: 0, column: piece === 'O' ? 4 : 3 };
}
