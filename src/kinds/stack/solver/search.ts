/** A depth-first search over pairs of a board and a supply, each of which is decided once. */
import type { Budget } from '../../../kit/budget.ts';
import type { Standing } from '../goal.ts';
import type { StackLevel } from '../level.ts';
import { rulesOf } from '../rules.ts';
import { Boards, safeHeight, type Board, type Move } from './boards.ts';
import type { Stock } from './columns.ts';
import { PairTable } from './pair-table.ts';
import { spawnSpots } from './reach.ts';
import { fits } from './shapes.ts';
import { indexOfPiece, Supplies, type Deal, type Supply } from './supplies.ts';

export interface Play {
  board: Board;
  deal: Deal;
  move: Move;
}

type Terms = Pick<StackLevel, 'goal' | 'hold' | 'rules' | 'useAll'>;

const tPiece = indexOfPiece('T');

export class Search {
  readonly supplies: Supplies;
  readonly boards: Boards;
  readonly budget: Budget;
  private readonly useAll: boolean;
  private readonly needsT: boolean;
  /** 1 if a supply wins from a board, and 0 if it cannot. */
  private readonly verdicts = new PairTable(1 << 20);

  constructor(terms: Terms, standing: Standing, budget: Budget) {
    this.supplies = new Supplies(terms.hold);
    this.boards = new Boards(terms.goal, rulesOf(terms), standing, budget);
    this.budget = budget;
    this.useAll = terms.useAll ?? false;
    this.needsT = terms.goal.type === 'spin';
  }

  /** The first solution from the first start that has one. */
  solutionOf(starts: readonly Board[], supply: Supply): Play[] | null {
    let board = starts.find((start) => this.wins(start, supply));
    if (!board) return null;
    const plays: Play[] = [];
    while (board.left > 0) {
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

  /** A piece with no room to appear ends the game before it can be held. */
  dealsAt({ rows }: Board, supply: Supply): readonly Deal[] {
    const isBlocked =
      rows.length > safeHeight && supply.size > 0 && !fits(rows, spawnSpots[supply.queue.piece]);
    return isBlocked ? [] : this.supplies.dealsOf(supply);
  }

  movesOf(board: Board, { piece, rest }: Deal): readonly Move[] {
    return this.boards.movesOf(board, piece, this.stockAfter(board, rest));
  }

  /** Whether it is lost by counting alone: the pieces are too few, or the goal is met too soon. */
  isPlainlyLost({ left, piecesNeeded }: Board, { size, queue, held }: Supply): boolean {
    if (left === 0) return this.useAll && size > 0;
    if (
      piecesNeeded > size ||
      (this.needsT && held !== tPiece && ((queue.sorts >> tPiece) & 1) === 0)
    )
      return true;
    return this.useAll && piecesNeeded < size && this.boards.goal.type === 'clear';
  }

  isKnownLost(board: Board, supply: Supply): boolean {
    return this.isPlainlyLost(board, supply) || this.verdictOn(board, keyOf(board, supply)) === 0;
  }

  private wins(board: Board, supply: Supply): boolean {
    if (this.isPlainlyLost(board, supply)) return false;
    if (board.left === 0) return true;
    this.budget.step();
    const key = keyOf(board, supply);
    const known = this.verdictOn(board, key);
    if (known >= 0) return known === 1;
    const verdict = this.someWinningPlay(board, supply, acceptAny);
    if (board.firstVerdict < 0) board.firstVerdict = 2 * key + Number(verdict);
    else {
      board.hasMoreVerdicts = true;
      this.verdicts.set(board.id, key, Number(verdict));
    }
    return verdict;
  }

  private verdictOn(board: Board, key: number): number {
    if (board.firstVerdict >> 1 === key) return board.firstVerdict & 1;
    return board.hasMoreVerdicts ? this.verdicts.get(board.id, key) : -1;
  }

  /** What follows the next piece, on a board whose columns must be filled exactly. */
  private stockAfter({ shortfall, piecesNeeded }: Board, rest: Supply): Stock | undefined {
    if (shortfall === 0) return undefined;
    return ((rest.stocks ??= new Array(rest.size + 1))[piecesNeeded - 1] ??=
      this.boards.columns.stockOf(this.supplies.upcoming(rest, piecesNeeded - 1)));
  }
}

const acceptAny = (): boolean => true;

/** With blocks in the spawn area, it does matter which piece is held. */
const keyOf = ({ rows }: Board, { id, family }: Supply): number =>
  rows.length > safeHeight ? id : family;
