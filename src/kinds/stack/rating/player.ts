/**
 * Stack as a tidy person plays it. The player likes a placement that covers no hole, keeps the stack low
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
const dislikes = { hold: 1, twist: 16 };
export const holeDislike = 28;
/** Where every cell counts, most bad moves rule themselves out, and chance has a large part. */
export const whimWhenExact = 56;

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
    const { rows, piecesNeeded } = from.board;
    this.nearest = Math.min(this.nearest, piecesNeeded);
    const gaps = this.search.boards.goal.type === 'clear' ? [...rows, 0, 0].map((row) => ~row) : [];
    const choices = positionsAfter(from, this.search).map((next): [number, Position] => {
      const { play } = next.last;
      const look = next.board.left === 0 ? -1000 : next.board.look + play.move.y;
      return [look + dislikeOfMeans(play) + holeDislike * holesUnder(gaps, play.move), next];
    });
    return byLiking(choices, this.whim, random);
  }

  isHopeless(position: Position): boolean {
    return this.lost.has(keyOf(position));
  }

  onLost(position: Position): void {
    this.lost.add(keyOf(position));
  }
}

/** Every placement that is not plainly lost. */
export function positionsAfter(from: Position, search: Search): Required<Position>[] {
  const { board, supply } = from;
  const positions: Required<Position>[] = [];
  for (const deal of search.dealsAt(board, supply)) {
    // Without the pieces to come, which let the solver see further than a person does.
    for (const move of search.boards.movesOf(board, deal.piece, undefined)) {
      if (search.isPlainlyLost(move.to, deal.rest)) continue;
      const last = { from, play: { board, deal, move } };
      positions.push({ board: move.to, supply: deal.rest, last });
    }
  }
  return positions;
}

/** The best liked first, once chance has added up to `whim` to each dislike. */
export function byLiking(
  choices: readonly [dislike: number, Position][],
  whim: number,
  random: Random,
): Position[] {
  return choices
    .map(([dislike, position]) => ({ position, rank: dislike + (whim * random.below(64)) / 64 }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ position }) => position);
}

export function dislikeOfMeans({ deal, move }: Play): number {
  return (deal.isHeld ? dislikes.hold : 0) + (move.isOpenToSky ? 0 : dislikes.twist);
}

/** The cells right below a piece that are among the `gaps`. */
export function holesUnder(gaps: Rows, { shape, x, y }: Spot): number {
  const isOwn = (cell: Offset): boolean => ((shape.rows[cell.y - 1] ?? 0) >> cell.x) % 2 === 1;
  const isGap = (cell: Offset): boolean =>
    (((gaps[y + cell.y - 1] ?? 0) >> (x + cell.x)) & 1) === 1;
  return shape.cells.filter((cell) => !isOwn(cell) && isGap(cell)).length;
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
