/**
 * To clear the matrix, each column must get an exact number of cells, whichever rows go first.
 * Sharing those out among the pieces is a far smaller puzzle, and rules out most dead boards.
 * The ten numbers are packed as the octal digits of one, the leftmost column lowest.
 */
import type { Budget } from '../../../kit/budget.ts';
import { matrixWidth } from '../pieces.ts';
import { PairTable } from './pair-table.ts';
import { fullRow, shapes, type Rows } from './shapes.ts';
import { indexOfPiece } from './supplies.ts';

const largestDigit = 7;

const digitsOfRow = Int32Array.from({ length: fullRow + 1 }, (_, row) => {
  let digits = 0;
  for (let x = 0; x < matrixWidth; x++) digits |= ((row >> x) & 1) << (3 * x);
  return digits;
});

const cellsByColumn = (rows: Rows): number => rows.reduce((sum, row) => sum + digitsOfRow[row], 0);

/** What a piece adds to neighbouring columns, by piece and rotation. */
export const profiles = shapes.map((rotations) => rotations.map(({ rows }) => cellsByColumn(rows)));

/** The cells that each column lacks. Where a digit cannot hold them, nothing is asked for. */
export function shortfallOf(rows: Rows, lines: number): number {
  const lacksTooMany = (x: number): boolean =>
    rows.reduce((lacking, row) => lacking - ((row >> x) & 1), lines) > largestDigit;
  for (let x = 0; lines > largestDigit && x < matrixWidth; x++) if (lacksTooMany(x)) return 0;
  return lines * digitsOfRow[fullRow] - cellsByColumn(rows);
}

/** Pieces in no order. */
export interface Stock {
  id: number;
  /** Five bits for the number of each sort of piece. */
  counts: number;
  draws: { profiles: number[]; rest: Stock }[] | undefined;
}

/** Mirror images give columns the same numbers of cells, so they are one sort. */
const sorts = 'IOTSJ';
const unitOf = [...'IOTSSJJ'].map((letter) => 1 << (5 * sorts.indexOf(letter)));

export class Columns {
  private readonly stocks = new Map<number, Stock>();
  /** By a stock and a shortfall: 1 if the one can fill the other. */
  private readonly verdicts = new PairTable(1 << 20);
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  stockOf(pieces: readonly number[]): Stock {
    return this.withCounts(pieces.reduce((counts, piece) => counts + unitOf[piece], 0));
  }

  /** Whether the stock can give what is lacking once a piece is placed at `x`. */
  canFillAfter(shortfall: number, profile: number, x: number, stock: Stock): boolean {
    return (
      covers(shortfall >> (3 * x), profile) && this.canFill(shortfall - (profile << (3 * x)), stock)
    );
  }

  private canFill(shortfall: number, stock: Stock): boolean {
    if (shortfall === 0) return true;
    while ((shortfall & 7) === 0) shortfall >>= 3;
    let mirrored = 0;
    for (let rest = shortfall, cells = 0; rest !== 0; rest >>= 3) {
      // No piece crosses a full column, so whole pieces must fill what lies to its left.
      if ((rest & 7) === 0 && cells % 4 !== 0) return false;
      cells += rest & 7;
      mirrored = (mirrored << 3) | (rest & 7);
    }
    // A mirror image has the same verdict. The end that lacks less leaves fewer ways to begin.
    shortfall = Math.max(shortfall, mirrored);
    const known = this.verdicts.get(stock.id, shortfall);
    if (known >= 0) return known === 1;
    const verdict = this.shareOut(shortfall, stock);
    this.verdicts.set(stock.id, shortfall, Number(verdict));
    return verdict;
  }

  private withCounts(counts: number): Stock {
    const stock = this.stocks.get(counts) ?? { id: this.stocks.size, counts, draws: undefined };
    this.stocks.set(counts, stock);
    return stock;
  }

  /** Some piece must begin in the leftmost column that lacks cells. Spare pieces are allowed. */
  private shareOut(shortfall: number, stock: Stock): boolean {
    this.budget.step();
    stock.draws ??= [...sorts]
      .map(indexOfPiece)
      .filter((piece) => stock.counts & (31 * unitOf[piece]))
      .map((piece) => ({
        profiles: [...new Set(profiles[piece])],
        rest: this.withCounts(stock.counts - unitOf[piece]),
      }));
    for (const { profiles: choices, rest } of stock.draws) {
      for (const profile of choices) {
        if (this.canFillAfter(shortfall, profile, 0, rest)) return true;
      }
    }
    return false;
  }
}

/** No digit borrows from the next when the profile is subtracted. */
function covers(shortfall: number, profile: number): boolean {
  return ((shortfall ^ profile ^ (shortfall - profile)) & 0o11110) === 0;
}
