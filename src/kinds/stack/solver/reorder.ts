/**
 * The pieces of one solution can mostly be placed in many orders. Trying those is far cheaper than a
 * search, so a solution that was found for one queue often serves the next.
 */
import { Budget } from '../../../kit/budget.ts';
import type { Control } from '../../../kit/control.ts';
import type { StackLevel } from '../level.ts';
import { clearRows, lock } from '../matrix.ts';
import { start } from '../moves.ts';
import type { Placement } from '../types.ts';
import { rowsLeft, startingRowNumbers, type Board, type Move } from './boards.ts';
import { Search, type Play } from './search.ts';
import { rowsOf, spotOf, type Shape, type Spot } from './shapes.ts';
import { placementsOf, stepsPerCheckpoint } from './solve.ts';
import { indexOfPiece, type Supply } from './supplies.ts';

/** A board with some of the solution's pieces on it. */
interface Interim {
  board: Board;
  /** A digit for each piece that is placed. */
  placed: string;
  rowNumbers: readonly number[];
  /** By the sort of piece. */
  next: ({ move: Move; interim: Interim }[] | undefined)[];
  /** The supply that last failed here. */
  failed: Supply | undefined;
}

const mostSteps = 20_000;

export class Reordering {
  private readonly search: Search;
  /** With the starting numbers of their rows. */
  private readonly pieces: { piece: number; shape: Shape; x: number; rows: number[] }[] = [];
  private readonly interims = new Map<string, Interim>();
  private readonly first: Interim;

  /** `start` may be another board than the one that the plays begin on. */
  constructor(
    search: Search,
    plays: readonly { board: Pick<Board, 'rows'>; move: Spot }[],
    start: Board,
  ) {
    this.search = search;
    let rowNumbers = startingRowNumbers;
    for (const { board, move } of plays) {
      const { shape, x, y } = move;
      this.pieces.push({
        piece: indexOfPiece(shape.piece),
        shape,
        x,
        rows: rowNumbers.slice(y, y + shape.rows.length),
      });
      rowNumbers = rowsLeft(board, move, rowNumbers);
    }
    this.first = this.interimOf(start, '0'.repeat(plays.length), startingRowNumbers);
  }

  /** How many boards it holds. */
  get size(): number {
    return this.interims.size;
  }

  /** The solution in an order that the supply can deal, if there is one. */
  playsFor(supply: Supply, interim = this.first): Play[] | undefined {
    const { search } = this;
    const { board } = interim;
    if (interim.failed === supply || search.isPlainlyLost(board, supply)) return undefined;
    if (board.left === 0) return [];
    search.budget.step();
    for (const deal of search.dealsAt(board, supply)) {
      for (const { move, interim: next } of (interim.next[deal.piece] ??= this.stepsFrom(
        interim,
        deal.piece,
      ))) {
        const later = this.playsFor(deal.rest, next);
        if (later) return [{ board, deal, move }, ...later];
      }
    }
    interim.failed = supply;
    return undefined;
  }

  private stepsFrom(
    { board, placed, rowNumbers }: Interim,
    wanted: number,
  ): NonNullable<Interim['next'][number]> {
    return this.pieces.flatMap(({ piece, shape, x, rows }, index) => {
      if (piece !== wanted || placed[index] === '1') return [];
      const y = rowNumbers.indexOf(rows[0]);
      // The rows between a piece's own must have gone already.
      if (y < 0 || rowNumbers[y + rows.length - 1] !== rows.at(-1)) return [];
      const now = `${placed.slice(0, index)}1${placed.slice(index + 1)}`;
      return this.search.boards.movesAt(board, { shape, x, y }).map((move) => ({
        move,
        interim: this.interimOf(move.to, now, rowsLeft(board, move, rowNumbers)),
      }));
    });
  }

  private interimOf(board: Board, placed: string, rowNumbers: readonly number[]): Interim {
    const key = placed + board.left;
    const interim = this.interims.get(key) ?? {
      board,
      placed,
      rowNumbers,
      next: [],
      failed: undefined,
    };
    this.interims.set(key, interim);
    return interim;
  }
}

/** A solution of `source`, in an order in which it also solves `level`, if there is one. */
export function reordered(
  level: StackLevel,
  source: StackLevel,
  solution: readonly Placement[],
  control: Control,
): Placement[] | undefined {
  let { matrix } = start(source);
  const plays = solution.map(({ block }) => {
    const board = { rows: rowsOf(matrix) };
    matrix = clearRows(lock(matrix, block)).matrix;
    return { board, move: spotOf(block) };
  });
  const budget = new Budget(0, control, stepsPerCheckpoint);
  const search = new Search(level, start(level), budget);
  const supply = search.supplies.of(level.queue, level.held ?? '');
  for (const board of search.boards.startsOf(supply.size)) {
    const found = budget.within(mostSteps, () =>
      new Reordering(search, plays, board).playsFor(supply),
    );
    if (found) return placementsOf(found);
  }
  return undefined;
}
