/**
 * The matrix as play and the protocol share it: its moves, and the words for a place in it. A move
 * that is blocked gives back the same block.
 */
import type { Cell } from '../../kit/cell.ts';
import { withCells } from '../../kit/grid.ts';
import { cellsOf, emptyRow, matrixHeight, offsetsOf, type Block } from './pieces.ts';
import type { Rules } from './rules.ts';
import { kicksOf } from './srs.ts';

/** All 22 rows, top first. `_` is an empty cell. */
export type Matrix = readonly string[];

const steeringKeys = ['<', '>', 'v', '(', ')', 'f'] as const;
/** How far each key turns a piece, clockwise. */
export const quartersOf = { ')': 1, f: 2, '(': 3 };
export type SteeringKey = (typeof steeringKeys)[number];

export const spawnRows = 2;

export function isSteeringKey(key: string): key is SteeringKey {
  return steeringKeys.some((known) => known === key);
}

export function emptyMatrix(): string[] {
  return Array<string>(matrixHeight).fill(emptyRow);
}

export function isEmpty(matrix: Matrix): boolean {
  // From the floor up, since every key asks and blocks lie low.
  return matrix.findLastIndex((row) => row !== emptyRow) < 0;
}

/** The walls, the floor and the rows above the matrix are solid. */
export function fits(matrix: Matrix, block: Block): boolean {
  for (const offset of offsetsOf(block)) {
    const row = block.row + offset[0];
    if (row < 0 || row >= matrix.length || matrix[row][block.column + offset[1]] !== '_')
      return false;
  }
  return true;
}

function shift(matrix: Matrix, block: Block, down: number, right: number): Block {
  const moved = { ...block, row: block.row + down, column: block.column + right };
  return fits(matrix, moved) ? moved : block;
}

function rotate(matrix: Matrix, block: Block, quarters: number, kicks: Rules['kicks']): Block {
  const rotation = (block.rotation + quarters) % 4;
  for (const [down, right] of kicksOf(block.piece, block.rotation, rotation, kicks)) {
    const turned = { ...block, rotation, row: block.row + down, column: block.column + right };
    if (fits(matrix, turned)) return turned;
  }
  return block;
}

export function steer(
  matrix: Matrix,
  block: Block,
  key: SteeringKey,
  kicks: Rules['kicks'] = 'srs',
): Block {
  switch (key) {
    case '<':
      return shift(matrix, block, 0, -1);
    case '>':
      return shift(matrix, block, 0, 1);
    case 'v':
      return shift(matrix, block, 1, 0);
    default:
      return rotate(matrix, block, quartersOf[key], kicks);
  }
}

/** Where the block comes to rest if it falls straight down. */
export function drop(matrix: Matrix, block: Block): Block {
  const lower = shift(matrix, block, 1, 0);
  return lower === block ? block : drop(matrix, lower);
}

/** Writes the block into the matrix where it is. Full rows stay. */
export function lock(matrix: Matrix, block: Block): string[] {
  return withCells(matrix, cellsOf(block), block.piece);
}

/** Whether locking the block here ends the game. */
export function locksOut(block: Block): boolean {
  return cellsOf(block).some(([row]) => row < spawnRows);
}

/** The rows above a full one come down as they are: cells never cascade. */
export function clearRows(matrix: Matrix): { matrix: string[]; cleared: number } {
  const kept = matrix.filter((row) => row.includes('_'));
  const cleared = matrix.length - kept.length;
  return { matrix: [...emptyMatrix().slice(0, cleared), ...kept], cleared };
}

/** People count a stack's rows from the floor. */
export const rowNumber = (row: number): number => matrixHeight - row;

export function placeOf(cells: readonly Cell[]): string {
  const columns = cells.map(([, column]) => column + 1);
  const rows = cells.map(([row]) => rowNumber(row));
  return `${spanOf('column', columns)} of ${spanOf('row', rows)}`;
}

function spanOf(noun: string, numbers: readonly number[]): string {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  return low === high
    ? `${noun} ${low}`
    : `${noun}s ${low} ${high - low > 1 ? 'to' : 'and'} ${high}`;
}
