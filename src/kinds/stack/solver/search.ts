/** A depth-first search over pairs of a board and a supply, each of which is decided once. */
import type { Budget } from '../../../kit/budget.ts';
import { safeHeight, type Board, type Boards, type Move } from './boards.ts';
import type { Stock } from './columns.ts';
import { spawnSpots } from './reach.ts';
import { fits } from './shapes.ts';
import { indexOfPiece, Supplies, type Deal, type Supply } from './supplies.ts';

export interface Play {
  board: Board;
  deal: Deal;
  move: Move;
}

export class Search {
  readonly supplies: Supplies;
  private readonly boards: Boards;
  private readonly budget: Budget;

  constructor(boards: Boards, budget: Budget, hold: boolean) {
    this.supplies = new Supplies(hold);
    this.boards = boards;
    this.budget = budget;
  }

  /** The first solution from the first start that has one. */
  solutionOf(starts: readonly Board[], supply: Supply): Play[] | null {
    let board = starts.find((start) => this.wins(start, supply));
    if (!board) return null;
    const plays: Play[] = [];
    while (board.linesLeft > 0) {
      this.someWinningPlay(board, supply, (play) => plays.push(play) > 0);
      const { deal, move } = plays[plays.length - 1];
      board = move.to;
      supply = deal.rest;
    }
    return plays;
  }

  /** Offers each play that leads to a win, until one is accepted. */
  someWinningPlay(board: Board, supply: Supply, accept: (play: Play) => boolean): boolean {
    for (const deal of this.dealsAt(board, supply)) {
      for (const move of this.movesOf(board, deal)) {
        if (this.wins(move.to, deal.rest) && accept({ board, deal, move })) return true;
      }
    }
    return false;
  }

  dealsAt(board: Board, supply: Supply): readonly Deal[] {
    return isSpawnBlocked(board, supply) ? [] : this.supplies.dealsOf(supply);
  }

  movesOf(board: Board, { piece, rest }: Deal): readonly Move[] {
    return this.boards.movesOf(board, piece, this.stockAfter(board, rest));
  }

  private wins(board: Board, supply: Supply): boolean {
    if (board.linesLeft === 0) return true;
    if (board.piecesNeeded > supply.size) return false;
    this.budget.step();
    let verdict = supply.verdicts.get(board.id);
    if (verdict === undefined) {
      verdict = this.someWinningPlay(board, supply, acceptAny);
      supply.verdicts.set(board.id, verdict);
    }
    return verdict;
  }

  /** What follows the next piece, on a board whose columns must be filled exactly. */
  private stockAfter({ shortfall, piecesNeeded }: Board, rest: Supply): Stock | undefined {
    if (shortfall === 0) return undefined;
    return (rest.stocks[piecesNeeded - 1] ??= this.boards.columns.stockOf(
      this.supplies.upcoming(rest, piecesNeeded - 1),
    ));
  }
}

const acceptAny = (): boolean => true;

/** A piece with no room to appear ends the game before it can be held. */
function isSpawnBlocked({ rows }: Board, { queue }: Supply): boolean {
  if (queue === '' || rows.length <= safeHeight) return false;
  return !fits(rows, spawnSpots[indexOfPiece(queue[0])]);
}
