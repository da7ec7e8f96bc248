/**
 * The graph of boards, built as it is walked. A board is made once, however it is arrived at, and
 * so are its moves. None of it depends on the order of the pieces, so all queues share it.
 */
import type { Budget } from '../../../kit/budget.ts';
import type { StackLevel } from '../level.ts';
import { matrixHeight } from '../pieces.ts';
import { Columns, profiles, shortfallOf, type Stock } from './columns.ts';
import { piecesToClear, piecesToComplete, roughnessOf } from './estimates.ts';
import { Reach } from './reach.ts';
import { fullRow, shapes, type Rows, type Shape, type Spot } from './shapes.ts';

export interface Board {
  id: number;
  rows: Rows;
  /** 0 once the goal is reached. */
  linesLeft: number;
  /** No fewer pieces reach the goal. */
  piecesNeeded: number;
  /** What the columns must still get, as columns.ts packs it. */
  shortfall: number;
  roughness: number;
  found: MoveList | undefined;
  sameHash: Board | undefined;
}

/** The moves of one piece, when a certain stock follows it. */
interface MoveList {
  piece: number;
  stock: Stock | undefined;
  moves: Move[];
  next: MoveList | undefined;
}

export interface Move extends Spot {
  to: Board;
  isOpenToSky: boolean;
  /** The effort of the tuck or kick that it needs. It is worked out when first wanted. */
  effort: number | undefined;
}

/** A piece that locks above this many rows ends the game. */
export const safeHeight = matrixHeight - 2;

export class Boards {
  readonly columns: Columns;
  private size = 0;
  /** Rows that were full from the start met the goal, but a piece must still be placed. */
  private isAnyLockEnough = false;
  private readonly byHash = new Map<number, Board>();
  private readonly reach = new Reach();
  /** The rows after a lock. Most are turned down or known already, and never need a copy. */
  private readonly draft = Array.from({ length: matrixHeight }, () => 0);
  private readonly goal: StackLevel['goal'];
  private readonly budget: Budget;

  constructor(goal: StackLevel['goal'], budget: Budget) {
    this.goal = goal;
    this.budget = budget;
    this.columns = new Columns(budget);
  }

  /** One start for each number of lines that so many pieces might win with, the fewest first. */
  startsOf(rows: Rows, linesCleared: number, pieces: number): Board[] {
    this.isAnyLockEnough = this.goal.type === 'lines' && linesCleared >= this.goal.lines;
    if (this.isAnyLockEnough) return [this.intern(rows, rows.length, 1, 1)];
    const most = rows.length + Math.ceil(pieces / 2);
    const counts =
      this.goal.lines === undefined
        ? Array.from({ length: most }, (_, fewer) => fewer + 1)
        : [this.goal.lines - linesCleared];
    return counts.flatMap((lines) => {
      const needed = this.piecesNeeded(rows, rows.length, lines);
      return lines > 0 && needed <= pieces ? this.intern(rows, rows.length, lines, needed) : [];
    });
  }

  /** The reachable placements that leave the goal possible, the most promising first. */
  movesOf(board: Board, piece: number, stock: Stock | undefined): Move[] {
    for (let list = board.found; list; list = list.next) {
      if (list.piece === piece && list.stock === stock) return list.moves;
    }
    const moves = this.findMoves(board, piece, stock);
    board.found = { piece, stock, moves, next: board.found };
    return moves;
  }

  private findMoves(board: Board, piece: number, stock: Stock | undefined): Move[] {
    const { reach, draft } = this;
    const { rows } = board;
    // Rows that float over an empty one can be cleared where they are.
    const isBoxed = this.goal.type === 'clear' && !rows.includes(0);
    const ceiling = isBoxed ? Math.min(board.linesLeft, safeHeight) : safeHeight;
    const moves: Move[] = [];
    reach.survey(rows, piece);
    for (const form of shapes[piece]) {
      if (form.form !== form.rotation) break;
      const profile = profiles[piece][form.rotation];
      const highest = Math.min(rows.length, ceiling - form.rows.length);
      for (let y = 0; y <= highest; y++) {
        for (let columns = reach.resting(form, y); columns !== 0; columns &= columns - 1) {
          this.budget.step();
          const x = 31 - Math.clz32(columns & -columns);
          if (stock && !this.columns.canFillAfter(board.shortfall, profile, x, stock)) continue;
          let height = this.lock(rows, form, x, y);
          const cleared = Math.max(rows.length, y + form.rows.length) - height;
          const linesLeft = this.isAnyLockEnough ? 0 : Math.max(0, board.linesLeft - cleared);
          while (height > 0 && draft[height - 1] === 0) height--;
          // With no number of lines set, the first empty matrix wins, from another start.
          if (height === 0 && linesLeft > 0 && this.goal.lines === undefined) continue;
          const needed = this.piecesNeeded(draft, height, linesLeft);
          const shape = needed < Infinity && reach.arrival(form, x, y);
          if (!shape) continue;
          const to = this.intern(draft, height, linesLeft, needed);
          const isOpenToSky = reach.isOpenToSky(form, x, y);
          insertInOrder(moves, { shape, x, y, to, isOpenToSky, effort: undefined });
        }
      }
    }
    // A copy has no spare room, and very many of these are kept.
    return moves.slice();
  }

  /** Writes the rows that stay to `draft`, and gives their number. */
  private lock(rows: Rows, { rows: own }: Shape, x: number, bottom: number): number {
    const top = bottom + own.length;
    let height = 0;
    for (let y = 0; y < rows.length || y < top; y++) {
      let row = y < rows.length ? rows[y] : 0;
      if (y >= bottom && y < top) row |= own[y - bottom] << x;
      if (row !== fullRow) this.draft[height++] = row;
    }
    return height;
  }

  private piecesNeeded(rows: Rows, height: number, lines: number): number {
    return this.goal.type === 'clear'
      ? piecesToClear(rows, height, lines)
      : piecesToComplete(rows, height, lines);
  }

  private intern(rows: Rows, height: number, linesLeft: number, piecesNeeded: number): Board {
    let hash = linesLeft;
    for (let y = 0; y < height; y++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + rows[y];
    hash &= 0x3fffffff;
    const sameHash = this.byHash.get(hash);
    for (let known = sameHash; known; known = known.sameHash) {
      if (known.linesLeft === linesLeft && isSame(known.rows, rows, height)) return known;
    }
    const own = rows.slice(0, height);
    const board: Board = {
      id: this.size++,
      rows: own,
      linesLeft,
      piecesNeeded,
      shortfall: this.goal.type === 'clear' ? shortfallOf(own, linesLeft) : 0,
      roughness: roughnessOf(own),
      found: undefined,
      sameHash,
    };
    this.byHash.set(hash, board);
    return board;
  }
}

function isSame(known: Rows, rows: Rows, height: number): boolean {
  if (known.length !== height) return false;
  for (let y = 0; y < height; y++) if (known[y] !== rows[y]) return false;
  return true;
}

function insertInOrder(moves: Move[], move: Move): void {
  const rank = rankOf(move);
  let at = moves.length;
  for (; at > 0 && rankOf(moves[at - 1]) > rank; at--) moves[at] = moves[at - 1];
  moves[at] = move;
}

function rankOf({ to, y }: Move): number {
  return to.linesLeft === 0 ? -1 : to.roughness + y + 2 * to.piecesNeeded;
}
