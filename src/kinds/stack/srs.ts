/**
 * The Super Rotation System: where a piece appears, and where it may go when a turn is blocked. SRS+
 * gives the I piece mirror-symmetric kicks. Its figures, and those of half turns, are teti's.
 */
import type { Cell } from '../../kit/cell.ts';
import type { Block, PieceName } from './pieces.ts';
import type { Rules } from './rules.ts';

/** By the rotation that a turn starts from. */
type KickTable = readonly (readonly (readonly [right: number, up: number])[])[];

/** The clockwise turns, as SRS is usually published. A reverse turn negates them. */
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

// prettier-ignore
const longPlusKicks: KickTable = [
  [[1, 0], [-2, 0], [-2, -1], [1, 2]],
  [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[1, 0], [-2, 0], [1, -2], [-2, 1]],
];

// prettier-ignore
const longPlusAnticlockwiseKicks: KickTable = [
  [[-1, 0], [2, 0], [2, -1], [-1, 2]],
  [[-1, 0], [2, 0], [-1, -2], [2, 1]],
  [[-2, 0], [1, 0], [-2, 1], [1, -2]],
  [[1, 0], [-2, 0], [1, 2], [-2, -1]],
];

/** Under SRS+ an I takes the first of each row, and under SRS none. */
// prettier-ignore
const halfTurnKicks: KickTable = [
  [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  [[0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  [[-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
];

/** The offsets to try for a turn, as `[rows down, columns right]`, the unshifted first. */
export function kicksOf(
  piece: PieceName,
  from: number,
  to: number,
  system: Rules['kicks'] = 'srs',
): Cell[] {
  // Subtracting from 0 keeps -0 out of positions.
  return [
    [0, 0],
    ...publishedKicks(piece, from, to, system).map(([right, up]): Cell => [0 - up, right]),
  ];
}

function publishedKicks(
  piece: PieceName,
  from: number,
  to: number,
  system: Rules['kicks'],
): KickTable[number] {
  const quarters = (to - from + 4) % 4;
  const isPlus = piece === 'I' && system === 'srs+';
  if (piece === 'O') return [];
  if (quarters === 2)
    return halfTurnKicks[from].slice(0, piece === 'I' ? Number(isPlus) : undefined);
  if (isPlus) return (quarters === 1 ? longPlusKicks : longPlusAnticlockwiseKicks)[from];
  const table = piece === 'I' ? longKicks : commonKicks;
  return quarters === 1 ? table[from] : table[to].map(([right, up]) => [0 - right, 0 - up]);
}

export function spawnOf(piece: PieceName): Block {
  return { piece, rotation: 0, row: 0, column: piece === 'O' ? 4 : 3 };
}
