/** Fields and queues for the goals other than a clear. Each is only likely to be solvable. */
import type { Cell } from '../../../kit/cell.ts';
import { withCells } from '../../../kit/grid.ts';
import type { Random } from '../../../kit/random.ts';
import type { Goal } from '../goal.ts';
import { fieldOf, matrixOf } from '../level.ts';
import { clearRows, drop, lock } from '../matrix.ts';
import {
  cellsOf,
  emptyRow,
  matrixHeight,
  matrixWidth,
  pieceNames,
  type Block,
  type PieceName,
} from '../pieces.ts';
import type { Rules } from '../rules.ts';
import { placesFor } from '../solver/routes.ts';
import { kicksOf } from '../srs.ts';
import { isGrounded, type Carving } from './carve.ts';

const solid = 'X'.repeat(matrixWidth);

/** Rows of garbage with one gap each, and pieces dealt from bags. */
export function digSetUp(count: number, random: Random): Carving {
  const rows = Math.max(1, Math.round(count * 0.55) + random.below(2));
  let gap = random.below(matrixWidth);
  const field = Array.from({ length: rows }, () => {
    if (random.below(4) > 0) gap = random.below(matrixWidth);
    return `${solid.slice(0, gap)}_${solid.slice(gap + 1)}`;
  });
  const bags = [...random.shuffled(pieceNames), ...random.shuffled(pieceNames)];
  return { field, pieces: bags.slice(0, count) };
}

/** A well four wide with three cells in it, played forwards by pieces that each clear a line. */
export function comboSetUp(count: number, rules: Rules, random: Random): Carving | undefined {
  const left = random.below(matrixWidth - 3);
  const row = `${solid.slice(0, left)}____${solid.slice(left + 4)}`;
  const bottom = random.shuffled([0, 1, 2, 3]).slice(0, 2 + random.below(2));
  const residue = [
    ...bottom.map((x): Cell => [matrixHeight - 1, left + x]),
    [matrixHeight - 2, left + bottom[0]] as Cell,
  ].slice(0, 3);
  let matrix = withCells(matrixOf(Array<string>(count + 1).fill(row)), residue, 'X');
  const carving: Carving = { field: fieldOf(matrix), pieces: [] };
  while (carving.pieces.length < count) {
    const clearing = pieceNames
      .flatMap((piece) => placesFor(matrix, piece, rules))
      .filter((block) => clearRows(lock(matrix, block)).cleared === 1);
    if (clearing.length === 0) return undefined;
    const block = random.pick(clearing);
    carving.pieces.push(block.piece);
    matrix = clearRows(lock(matrix, block)).matrix;
  }
  return carving;
}

/** Hollows out a T, the place that it turns from and a way there. Then it lifts pieces off the top, to be put back first. */
export function spinSetUp(
  count: number,
  { lines }: Extract<Goal, { type: 'spin' }>,
  random: Random,
): Carving | undefined {
  const rotation = lines === 3 ? random.pick([1, 3]) : random.below(4);
  const slot: Block = {
    piece: 'T',
    rotation,
    row: matrixHeight - 3 + Number(rotation === 0),
    column: random.below(matrixWidth - 1) - Number(rotation === 1),
  };
  const before = (rotation + random.pick([1, 3])) % 4;
  const [down, right] = random.pick(kicksOf('T', before, rotation));
  const entry = { ...slot, rotation: before, row: slot.row - down, column: slot.column - right };
  const shift = random.below(5) - 2;
  const way = [0, Math.sign(shift), shift].flatMap((across) =>
    cellsOf({ ...entry, column: entry.column + across }),
  );
  const shaft = way
    .slice(-4)
    .flatMap(([row, column]) => Array.from({ length: row }, (_, above): Cell => [above, column]));
  const hollow = [...cellsOf(slot), ...way, ...shaft];
  if (hollow.some(([row, column]) => row >= matrixHeight || column < 0 || column >= matrixWidth))
    return undefined;

  const top = Math.min(slot.row, entry.row);
  const side = shift === 0 ? random.pick([-1, 1]) : Math.sign(shift);
  const ledge =
    Math.min(...cellsOf(slot).map(([row]) => row)) + (rotation % 2 === 1 && lines < 3 ? 1 : 0);
  const isOpen = (row: number, column: number): boolean =>
    row < top || (row < ledge && (column - slot.column - 1) * side > 0);
  let matrix = withCells(
    matrixOf([]).map((_, row) =>
      [...emptyRow].map((__, column) => (isOpen(row, column) ? '_' : 'X')).join(''),
    ),
    hollow,
    '_',
  );
  const pieces: PieceName[] = ['T'];
  for (let tries = 0; pieces.length < count && tries < 200 * count; tries++) {
    const block = {
      piece: random.pick(pieceNames.filter((piece) => piece !== 'T')),
      rotation: random.below(4),
      row: top - 2 + random.below(matrixHeight - top + 1),
      column: random.below(matrixWidth + 1) - 2,
    };
    if (!cellsOf(block).every(([row, column]) => matrix[row]?.[column] === 'X')) continue;
    const lifted = withCells(matrix, cellsOf(block), '_');
    if (drop(lifted, { ...block, row: 0 }).row !== block.row) continue;
    matrix = lifted;
    pieces.unshift(block.piece);
  }
  const field = fieldOf(matrix);
  return pieces.length === count && !field.includes(solid) && isGrounded(field)
    ? { field, pieces }
    : undefined;
}
