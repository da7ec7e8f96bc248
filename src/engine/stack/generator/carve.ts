/** Plays backwards: lifts pieces one by one out of a solid block, so that they fit back in. */
import type { Cell } from '../../cell.ts';
import type { Random } from '../../random.ts';
import { pieceSize } from '../demand.ts';
import { cellsWhere, painted } from '../findings/finding.ts';
import { regionsOf } from '../findings/regions.ts';
import { matrixOf } from '../level.ts';
import { cellsOf, matrixHeight, matrixWidth, pieceNames, type PieceName } from '../pieces.ts';
import { placementsOf } from '../solver/solve.ts';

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

const triesPerPiece = 200;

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
  return field.length > 0 && isGrounded(field) ? { ...carving, field } : undefined;
}

function wellFor(count: number, random: Random): Well {
  const cells = pieceSize * count;
  const depth = Math.max(2, Math.ceil(cells / 6)) + random.below(3);
  const width = Math.min(matrixWidth, Math.ceil(cells / depth) + 1 + random.below(2));
  return { left: random.below(matrixWidth - width + 1), width, depth };
}

function lift(carving: Carving, well: Well, isTwist: boolean, random: Random): boolean {
  const matrix = matrixOf(carving.field);
  const isInside = ([row, column]: Cell): boolean =>
    matrix[row]?.[column] === 'X' && column >= well.left && column < well.left + well.width;
  for (let tries = 0; tries < triesPerPiece; tries++) {
    const piece = random.pick(pieceNames);
    // As in a game dealt from bags, no piece comes much more often than the others.
    if (carving.pieces.slice(0, 2).includes(piece)) continue;
    const row = matrixHeight - 1 - random.below(well.depth + 2);
    const column = well.left - 2 + random.below(well.width + 2);
    const cells = cellsOf({ piece, rotation: random.below(4), row, column });
    if (!cells.every(isInside)) continue;
    const field = painted(carving.field, cells, '_');
    const after = matrixOf(field);
    const rests = cells.some(([down, across]) => after[down + 1]?.[across] !== '_');
    const isCovered = cells.some(([down, across]) =>
      after.slice(0, down).some((letters) => letters[across] !== '_'),
    );
    if (!rests || isCovered !== isTwist) continue;
    const isThere = (other: Cell[]): boolean => other.join() === cells.join();
    if (isTwist && !placementsOf(after, piece).map(cellsOf).some(isThere)) continue;
    carving.field = field;
    carving.pieces.unshift(piece);
    return true;
  }
  return false;
}

/** Whether every block is joined to the floor. */
export function isGrounded(field: readonly string[]): boolean {
  const regions = regionsOf(cellsWhere(field, (letter) => letter !== '_'));
  return regions.every((region) => region.some(([row]) => row === field.length - 1));
}
