/**
 * Stack as a person plays it. The player likes a placement that covers no hole, keeps the stack low
 * and flat, and needs neither hold nor a twist, but not always best. One that plainly cannot lead to
 * the goal is passed over, and a position that was found to be lost is remembered.
 */
import type { Cell } from '../../../kit/cell.ts';
import type { Random } from '../../../kit/random.ts';
import type { Playable } from '../../../kit/simulated-player.ts';
import { matrixHeight } from '../pieces.ts';
import { rowsLeft, startingRowNumbers, type Board } from '../solver/boards.ts';
import type { Play, Search } from '../solver/search.ts';
import type { Offset, Rows, Spot } from '../solver/shapes.ts';
import type { Supply } from '../solver/supplies.ts';

export interface Position {
  board: Board;
  supply: Supply;
  last?: { from: Position; play: Play };
}

/** How much less the player likes a placement for each, where one bump in the stack counts 1. */
const dislikes = { hold: 1, twist: 16, hole: 28 };

export class Player implements Playable<Position> {
  readonly start: Position;
  /** The fewest pieces that the goal has still needed in any position of this run. */
  nearest = Infinity;
  private readonly whim: number;
  private readonly search: Search;
  private readonly lost = new Set<number>();

  /** Chance adds up to `whim` to a dislike. */
  constructor(start: Position, search: Search, whim: number) {
    this.start = start;
    this.whim = whim;
    this.search = search;
  }

  isSolved({ board }: Position): boolean {
    return board.left === 0;
  }

  choicesAt(from: Position, random: Random): Position[] {
    const { board, supply } = from;
    this.nearest = Math.min(this.nearest, board.piecesNeeded);
    const choices: [dislike: number, Position][] = [];
    for (const deal of this.search.dealsAt(board, supply)) {
      // Without the pieces to come, which let the solver see further than a person does.
      for (const move of this.search.boards.movesOf(board, deal.piece, undefined)) {
        const { to, y, isOpenToSky } = move;
        if (this.search.isPlainlyLost(to, deal.rest)) continue;
        const look = to.left === 0 ? -1000 : to.look + y;
        const means =
          (this.search.boards.goal.type === 'clear'
            ? dislikes.hole * holesUnder(board.rows, move)
            : 0) +
          (deal.isHeld ? dislikes.hold : 0) +
          (isOpenToSky ? 0 : dislikes.twist);
        const whim = (this.whim * random.below(64)) / 64;
        const last = { from, play: { board, deal, move } };
        choices.push([look + means + whim, { board: to, supply: deal.rest, last }]);
      }
    }
    return choices.sort((a, b) => a[0] - b[0]).map(([, position]) => position);
  }

  isHopeless(position: Position): boolean {
    return this.lost.has(keyOf(position));
  }

  onLost(position: Position): void {
    this.lost.add(keyOf(position));
  }
}

/** The empty cells right below a piece. */
function holesUnder(rows: Rows, { shape, x, y }: Spot): number {
  const isOwn = (cell: Offset): boolean => ((shape.rows[cell.y - 1] ?? 0) >> cell.x) % 2 === 1;
  const isEmpty = (cell: Offset): boolean =>
    y + cell.y > 0 && ((rows[y + cell.y - 1] ?? 0) >> (x + cell.x)) % 2 === 0;
  return shape.cells.filter((cell) => !isOwn(cell) && isEmpty(cell)).length;
}

/** A queue of 64 pieces has fewer than 4,096 supplies. */
const keyOf = ({ board, supply }: Position): number => board.id * 4096 + supply.id;

export function playsTo({ last }: Position): Play[] {
  return last ? [...playsTo(last.from), last.play] : [];
}

/** Where the last piece went, in the rows that the level starts with. */
export function lastCellsOf(position: Position): Cell[] {
  const plays = playsTo(position);
  const { shape, x, y } = plays[plays.length - 1].move;
  const rowNumbers = plays
    .slice(0, -1)
    .reduce((rows, { board, move }) => rowsLeft(board, move, rows), startingRowNumbers);
  return shape.cells
    .filter((cell) => rowNumbers[y + cell.y] < matrixHeight)
    .map((cell) => [matrixHeight - 1 - rowNumbers[y + cell.y], x + cell.x]);
}
