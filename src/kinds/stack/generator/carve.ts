/** Plays backwards: lifts pieces one by one out of a solid block, so that they fit back in. */
import { regionsOf, sameCell, type Cell } from '../../../kit/cell.ts';
import { sumOf } from '../../../kit/collections.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import type { Random } from '../../../kit/random.ts';
import { pieceSize } from '../demand.ts';
import { matrixOf, paintedField } from '../level.ts';
import {
  cellsOf,
  matrixHeight,
  matrixWidth,
  pieceNames,
  type Block,
  type PieceName,
} from '../pieces.ts';
import { placesFor } from '../solver/routes.ts';

export interface Carving {
  field: string[];
  /** In the order in which they go back. */
  pieces: PieceName[];
}

interface Well {
  left: number;
  width: number;
  depth: number;
}

const widestWell = 9;
const triesPerPiece = 300;
/** How many pieces that a plain drop could put back are found before one is lifted. */
const rivals = 4;
/** Rows below those that the pieces would fill if they left no gap. */
const spareRows = 3;

/** `twists` is the percentage of pieces that are taken, if possible, from under an overhang. */
export function carve(count: number, twists: number, random: Random): Carving | undefined {
  const well = wellFor(count, random);
  const carving: Carving = {
    field: Array<string>(well.depth).fill('X'.repeat(matrixWidth)),
    pieces: [],
  };
  while (carving.pieces.length < count) {
    const isLifted =
      (random.below(100) < twists && lift(carving, well, true, random)) ||
      lift(carving, well, false, random);
    if (!isLifted) return undefined;
  }
  // The hollow is open from the top, so only rows below it can be full.
  const field = carving.field.filter((row) => row.includes('_'));
  return { ...carving, field };
}

function wellFor(count: number, random: Random): Well {
  const width = Math.min(widestWell, 3 + Math.ceil(count / 3) + random.below(3));
  const depth = Math.ceil((pieceSize * count) / width) + spareRows;
  return { left: random.below(matrixWidth - width + 1), width, depth };
}

function lift(carving: Carving, well: Well, isTwist: boolean, random: Random): boolean {
  const matrix = matrixOf(carving.field);
  const isInside = ([row, column]: Cell): boolean =>
    matrix[row]?.[column] === 'X' && column >= well.left && column < well.left + well.width;
  const found: Block[] = [];
  for (let tries = 0; tries < triesPerPiece && found.length < (isTwist ? 1 : rivals); tries++) {
    const piece = random.pick(pieceNames);
    // As in a game dealt from bags, no piece comes much more often than the others.
    if (carving.pieces.slice(0, 2).includes(piece)) continue;
    const row = matrixHeight - 1 - random.below(well.depth + 2);
    const column = well.left - 2 + random.below(well.width + 2);
    const block = { piece, rotation: random.below(4), row, column };
    if (cellsOf(block).every(isInside) && goesBack(matrix, block, isTwist)) found.push(block);
  }
  // Taking the highest keeps the hollow compact.
  const depthOf = (block: Block): number => sumOf(cellsOf(block).map(([row]) => row));
  const block = found.sort((a, b) => depthOf(a) - depthOf(b)).at(0);
  if (!block) return false;
  carving.field = paintedField(carving.field, cellsOf(block), '_');
  carving.pieces.unshift(block.piece);
  return true;
}

/** Whether the block, once lifted, can be played again: by a twist, or else by a plain drop. */
function goesBack(matrix: string[], block: Block, isTwist: boolean): boolean {
  const cells = cellsOf(block);
  const isBesideGap = cells.some(([row, column]) =>
    [matrix[row - 1][column], matrix[row][column - 1], matrix[row][column + 1]].includes('_'),
  );
  const isSolid = (row: number, column: number): boolean =>
    matrix[row]?.[column] !== '_' && !cells.some((cell) => sameCell(cell, [row, column]));
  const rests = cells.some(([row, column]) => isSolid(row + 1, column));
  const isCovered = cells.some(([row, column]) =>
    matrix.some((_, above) => above < row && isSolid(above, column)),
  );
  if (!isBesideGap || !rests || isCovered !== isTwist) return false;
  const field = paintedField(matrix, cells, '_');
  const isThere = (other: Block): boolean => cellsOf(other).join() === cells.join();
  return (!isTwist || placesFor(matrixOf(field), block.piece).some(isThere)) && isGrounded(field);
}

/** Whether every block is joined to the floor. */
export function isGrounded(field: readonly string[]): boolean {
  const hasOverhang = field.some((letters, row) =>
    [...letters].some((letter, column) => letter !== '_' && field[row + 1]?.[column] === '_'),
  );
  if (!hasOverhang) return true;
  const regions = regionsOf(cellsWhere(field, (letter) => letter !== '_'));
  return regions.every((region) => region.some(([row]) => row === field.length - 1));
}
