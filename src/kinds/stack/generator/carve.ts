/** Plays backwards: lifts pieces one by one out of a solid block, so that they fit back in. */
import { regionsOf, sameCell, type Cell } from '../../../kit/cell.ts';
import { sumOf } from '../../../kit/collections.ts';
import { cellsWhere, withCells } from '../../../kit/grid.ts';
import type { Random } from '../../../kit/random.ts';
import { pieceSize } from '../demand.ts';
import { matrixOf, paintedField } from '../level.ts';
import {
  cellsOf,
  matrixHeight,
  matrixWidth,
  mirroredLetters,
  pieceNames,
  type Block,
  type PieceName,
} from '../pieces.ts';
import type { Rules } from '../rules.ts';
import { placesFor, routeTo } from '../solver/routes.ts';
import type { Need } from '../types.ts';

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

/** What a brief asks of a carving. */
export interface Wishes {
  /** Cells that must stay filled, and cells that must be carved out. */
  filled?: readonly Cell[];
  hollow?: readonly Cell[];
  /** By place in the queue. */
  pieces?: ReadonlyMap<number, PieceName>;
  isMirrored?: boolean;
  /** What each twist must take, under which rules. */
  twist?: { need: Need; rules: Rules };
}

/** `twists` is the percentage of pieces that are taken, if possible, from under an overhang. */
export function carve(
  count: number,
  twists: number,
  random: Random,
  wishes: Wishes = {},
): Carving | undefined {
  const { filled = [], hollow = [], isMirrored } = wishes;
  const well = wellFor(count, random);
  const depths = [...filled, ...hollow].map(([row]) => matrixHeight - row);
  if (depths.length > 0 || isMirrored) Object.assign(well, { left: 0, width: matrixWidth });
  // Rows that stay full are taken away, which would move a locked cell.
  if (depths.length > 0) well.depth = Math.max(...depths, 1 + random.below(Math.min(count, 5)));
  const carving: Carving = {
    field: Array<string>(well.depth).fill('X'.repeat(matrixWidth)),
    pieces: [],
  };
  while (carving.pieces.length < count) {
    const isLifted =
      (random.below(100) < twists && lift(carving, well, true, random, wishes, count)) ||
      lift(carving, well, false, random, wishes, count);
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

const isAmong = (cells: readonly Cell[], cell: Cell): boolean =>
  cells.some((other) => sameCell(other, cell));

function lift(
  carving: Carving,
  well: Well,
  isTwist: boolean,
  random: Random,
  { filled = [], hollow = [], pieces, isMirrored, twist }: Wishes,
  count: number,
): boolean {
  const left = count - carving.pieces.length;
  const imageOf = (block: Block): Cell[] =>
    cellsOf(block).map(([row, column]) => [row, matrixWidth - 1 - column]);
  const sharedWithImage = (block: Block): number =>
    cellsOf(block).filter((cell) => isAmong(imageOf(block), cell)).length;
  const takesTwist = (block: Block): boolean => {
    const lifted = withCells(matrix, cellsOf(block), '_');
    return !twist || routeTo(lifted, block, twist.rules).needs.includes(twist.need);
  };
  const matrix = matrixOf(carving.field);
  const isInside = ([row, column]: Cell): boolean =>
    matrix[row]?.[column] === 'X' &&
    column >= well.left &&
    column < well.left + well.width &&
    !isAmong(filled, [row, column]);
  const found: Block[] = [];
  for (
    let tries = 0;
    tries < triesPerPiece && found.length < (isTwist ? 1 : rivals + hollow.length);
    tries++
  ) {
    const piece = pieces?.get(left - 1) ?? random.pick(pieceNames);
    // As in a game dealt from bags, no piece comes much more often than the others.
    if (carving.pieces.slice(0, 2).includes(piece) && !pieces?.has(left - 1)) continue;
    const row = matrixHeight - 1 - random.below(well.depth + 2);
    const column = well.left - 2 + random.below(well.width + 2);
    const block = { piece, rotation: random.below(4), row, column };
    if (!cellsOf(block).every(isInside)) continue;
    // Mirrored pieces go in pairs, so an odd one out must be its own image.
    if (isMirrored && sharedWithImage(block) !== (left % 2) * pieceSize) continue;
    if (goesBack(matrix, block, isTwist) && (!isTwist || takesTwist(block))) found.push(block);
  }
  // Taking the highest keeps the hollow compact.
  const depthOf = (block: Block): number =>
    sumOf(cellsOf(block).map((cell) => (isAmong(hollow, cell) ? 0 : cell[0])));
  const block = found.sort((a, b) => depthOf(a) - depthOf(b)).at(0);
  if (!block) return false;
  carving.field = paintedField(carving.field, cellsOf(block), '_');
  carving.pieces.unshift(block.piece);
  if (isMirrored && left % 2 === 0) {
    carving.field = paintedField(carving.field, imageOf(block), '_');
    carving.pieces.unshift(mirroredLetters(block.piece) as PieceName);
  }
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
