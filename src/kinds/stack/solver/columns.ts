/**
 * To clear the matrix, each column must get an exact number of cells, whichever rows go first.
 * Sharing those out among the pieces is a far smaller puzzle, and rules out most dead boards.
 * The ten numbers are packed as the octal digits of one, the leftmost column lowest.
 */
import type { Budget } from '../../../kit/budget.ts';
import { matrixWidth } from '../pieces.ts';
import { fullRow, shapes, type Rows } from './shapes.ts';
import { indexOfPiece } from './supplies.ts';

const mostLines = 7;

const digitsOfRow = Int32Array.from({ length: fullRow + 1 }, (_, row) => {
  let digits = 0;
  for (let x = 0; x < matrixWidth; x++) digits |= ((row >> x) & 1) << (3 * x);
  return digits;
});

const cellsByColumn = (rows: Rows): number => rows.reduce((sum, row) => sum + digitsOfRow[row], 0);

/** What a piece adds to neighbouring columns, by piece and rotation. */
export const profiles = shapes.map((rotations) => rotations.map(({ rows }) => cellsByColumn(rows)));

/** The cells that each column lacks. Where a digit might not hold them, nothing is asked for. */
export function shortfallOf(rows: Rows, lines: number): number {
  return lines > mostLines ? 0 : lines * digitsOfRow[fullRow] - cellsByColumn(rows);
}

/** Pieces in no order, with what is known of them. */
export interface Stock {
  /** Sorted. */
  pieces: string;
  draws: { profiles: number[]; rest: Stock }[] | undefined;
  verdicts: Map<number, boolean>;
}

export class Columns {
  private readonly stocks = new Map<string, Stock>();
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  stockOf(letters: string): Stock {
    // Mirror images give columns the same numbers of cells.
    const pieces = [...letters.replaceAll('Z', 'S').replaceAll('L', 'J')].sort().join('');
    const stock = this.stocks.get(pieces) ?? { pieces, draws: undefined, verdicts: new Map() };
    this.stocks.set(pieces, stock);
    return stock;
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
    let verdict = stock.verdicts.get(shortfall);
    if (verdict === undefined) {
      verdict = this.shareOut(shortfall, stock);
      stock.verdicts.set(shortfall, verdict);
    }
    return verdict;
  }

  /** Some piece must begin in the leftmost column that lacks cells. Spare pieces are allowed. */
  private shareOut(shortfall: number, stock: Stock): boolean {
    this.budget.step();
    stock.draws ??= [...new Set(stock.pieces)].map((piece) => ({
      profiles: [...new Set(profiles[indexOfPiece(piece)])],
      rest: this.stockOf(stock.pieces.replace(piece, '')),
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
