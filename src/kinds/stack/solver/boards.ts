/**
 * The graph of boards, built as it is walked. A board is made once, however it is arrived at, and
 * so are its moves. None of it depends on the order of the pieces, so all queues share it. Once it
 * has grown to its bound it is forgotten, and grows again from where the search stands.
 */
import type { Budget } from '../../../kit/budget.ts';
import type { Goal, Standing } from '../goal.ts';
import { matrixHeight } from '../pieces.ts';
import type { Rules } from '../rules.ts';
import type { Spin } from '../spin.ts';
import { aimOf, type Aim } from './aims.ts';
import { Columns, profiles, shortfallOf, type Stock } from './columns.ts';
import { PairTable } from './pair-table.ts';
import { Reach } from './reach.ts';
import { fullRow, rowsOf, shapes, type Rows, type Shape, type Spot } from './shapes.ts';
import { indexOfPiece } from './supplies.ts';

export interface Board {
  id: number;
  rows: Rows;
  /** What the goal still asks, as aims.ts counts it. 0 once it is met. */
  left: number;
  /** No fewer pieces reach the goal. */
  piecesNeeded: number;
  /** What the columns must still get, as columns.ts packs it. */
  shortfall: number;
  /** Low for a board that looks near the goal. It only decides what is tried first. */
  look: number;
  sameHash: Board | undefined;
  /** Most boards are met once. They keep their first list of moves and their first verdict here, and spare the tables a look. */
  firstKey: number;
  firstMoves: Move[];
  hasMoreMoves: boolean;
  firstVerdict: number;
  hasMoreVerdicts: boolean;
}

export interface Move extends Spot {
  to: Board;
  isOpenToSky: boolean;
  /** How the T must arrive, where that decides whether the goal is met. */
  spin: Spin | null | undefined;
  /** The effort of the tuck or kick that it needs. It is worked out when first wanted. */
  effort: number | undefined;
}

/** A piece that locks above this many rows ends the game. */
export const safeHeight = matrixHeight - 2;

/** Boards and moves together. They take about 20 MB, and their garbage several times that. */
const mostKept = 120_000;
/** Where no count of columns turns most placements down, making a board takes this many steps more. */
const stepsPerLooseBoard = 3;
const tPiece = indexOfPiece('T');

export class Boards {
  readonly columns: Columns;
  readonly goal: Goal;
  readonly rules: Rules;
  private readonly aim: Aim;
  private readonly standing: Standing;
  private readonly reach: Reach;
  private readonly budget: Budget;
  /** Ids are never used again, so no verdict on a forgotten board can be mistaken. */
  private made = 0;
  private kept = 0;
  private readonly byHash = new Map<number, Board>();
  /** By a board, and by a piece with the stock that follows it: a place in `lists`. */
  private readonly listPlaces = new PairTable(1 << 18);
  private lists: Move[][] = [];
  private owners: Board[] = [];
  /** The rows after a lock. Most are turned down or known already, and never need a copy. */
  private readonly draft = Array.from({ length: matrixHeight }, () => 0);
  private height = 0;

  constructor(goal: Goal, rules: Rules, standing: Standing, budget: Budget) {
    this.goal = goal;
    this.rules = rules;
    this.standing = standing;
    this.aim = aimOf(goal, standing);
    this.reach = new Reach(rules);
    this.budget = budget;
    this.columns = new Columns(budget);
  }

  /** One start for each number of lines that so many pieces might win with, the fewest first. */
  startsOf(pieces: number): Board[] {
    const rows = rowsOf(this.standing.matrix);
    return this.aim.startsOf(this.standing, pieces).flatMap((left) => {
      const needed = this.aim.piecesNeeded(rows, rows.length, left);
      return left > 0 && needed <= pieces ? this.intern(rows, rows.length, left, needed) : [];
    });
  }

  /** The reachable placements that leave the goal possible, the most promising first. */
  movesOf(board: Board, piece: number, stock: Stock | undefined): Move[] {
    const key = stock ? 8 * (stock.id + 1) + piece : piece;
    if (board.firstKey === key) return board.firstMoves;
    const place = board.hasMoreMoves ? this.listPlaces.get(board.id, key) : -1;
    if (place >= 0) return this.lists[place];
    if (this.kept > mostKept) this.forget();
    const moves = this.findMoves(board, piece, stock);
    this.kept += 1 + moves.length;
    if (board.firstKey < 0) {
      board.firstKey = key;
      board.firstMoves = moves;
      this.owners.push(board);
    } else {
      board.hasMoreMoves = true;
      this.listPlaces.set(board.id, key, this.lists.push(moves) - 1);
    }
    return moves;
  }

  /** The moves that lock a piece on these cells. There are two only if a spin may be made or avoided. */
  movesAt(board: Board, { shape, x, y }: Spot): Move[] {
    const moves: Move[] = [];
    if (y > board.rows.length || y + shape.rows.length > safeHeight) return moves;
    const piece = indexOfPiece(shape.piece);
    this.reach.survey(board.rows, piece);
    if ((this.reach.resting(shape, y) >> x) & 1)
      this.addMoves(moves, board, shapes[piece][shape.form], x, y);
    return moves;
  }

  private findMoves(board: Board, piece: number, stock: Stock | undefined): Move[] {
    const { reach } = this;
    const { rows } = board;
    // Rows that float over an empty one can be cleared where they are.
    const isBoxed = this.goal.type === 'clear' && !rows.includes(0);
    const ceiling = isBoxed ? Math.min(board.left, safeHeight) : safeHeight;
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
          this.addMoves(moves, board, form, x, y);
        }
      }
    }
    // A copy has no spare room, and very many of these are kept.
    return moves.length > 0 ? moves.slice() : noMoves;
  }

  private addMoves(moves: Move[], board: Board, form: Shape, x: number, y: number): void {
    const { goal, reach, aim } = this;
    const cleared = this.lock(board.rows, form, x, y);
    const left = aim.after(board.left, cleared, false);
    if (
      goal.type !== 'spin' ||
      indexOfPiece(form.piece) !== tPiece ||
      aim.after(board.left, cleared, true) !== 0
    ) {
      return this.addMove(moves, form, x, y, left, undefined);
    }
    const spin = reach.bestSpin(form, x, y);
    if (spin !== (goal.mini ? 'mini' : 'regular'))
      return this.addMove(moves, form, x, y, left, spin);
    this.addMove(moves, form, x, y, 0, spin);
    if (reach.slidesInto(form, x, y)) this.addMove(moves, form, x, y, left, null);
  }

  /** For the rows that are in `draft`. */
  private addMove(
    moves: Move[],
    form: Shape,
    x: number,
    y: number,
    left: number,
    spin: Move['spin'],
  ): void {
    const { goal, reach, draft, height } = this;
    const isClear = goal.type === 'clear';
    // With no number of lines set, the first empty matrix wins, from another start.
    if (isClear && height === 0 && left > 0 && goal.lines === undefined) return;
    const needed = left === 0 && !isClear ? 0 : this.aim.piecesNeeded(draft, height, left);
    const shape = needed < Infinity && reach.arrival(form, x, y);
    if (!shape) return;
    const to = this.intern(draft, height, left, needed);
    insertInOrder(moves, {
      shape,
      x,
      y,
      to,
      isOpenToSky: reach.isOpenToSky(form, x, y),
      spin,
      effort: undefined,
    });
  }

  /** Writes the rows that stay to `draft`, and gives a bit for each that goes. */
  private lock(rows: Rows, { rows: own }: Shape, x: number, bottom: number): number {
    const top = bottom + own.length;
    let [height, cleared] = [0, 0];
    for (let y = 0; y < rows.length || y < top; y++) {
      let row = y < rows.length ? rows[y] : 0;
      if (y >= bottom && y < top) row |= own[y - bottom] << x;
      if (row === fullRow) cleared |= 1 << y;
      else this.draft[height++] = row;
    }
    while (height > 0 && this.draft[height - 1] === 0) height--;
    this.height = height;
    return cleared;
  }

  private intern(rows: Rows, height: number, left: number, piecesNeeded: number): Board {
    let hash = left;
    for (let y = 0; y < height; y++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + rows[y];
    hash &= 0x3fffffff;
    const sameHash = this.byHash.get(hash);
    for (let known = sameHash; known; known = known.sameHash) {
      if (known.left === left && isSame(known.rows, rows, height)) return known;
    }
    const own = rows.slice(0, height);
    const isClear = this.goal.type === 'clear';
    const board: Board = {
      id: this.made++,
      rows: own,
      left,
      piecesNeeded,
      shortfall: isClear ? shortfallOf(own, left) : 0,
      look: this.aim.lookOf(own, left, piecesNeeded),
      firstKey: -1,
      firstMoves: noMoves,
      hasMoreMoves: false,
      firstVerdict: -1,
      hasMoreVerdicts: false,
      sameHash,
    };
    this.byHash.set(hash, board);
    this.kept++;
    if (!isClear) this.budget.spent += stepsPerLooseBoard;
    return board;
  }

  private forget(): void {
    this.byHash.clear();
    this.listPlaces.clear();
    for (const board of this.owners) [board.firstKey, board.firstMoves] = [-1, noMoves];
    this.owners = [];
    this.lists = [];
    this.kept = 0;
  }
}

const noMoves: Move[] = [];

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
  return to.left === 0 ? -1 : to.look + y;
}

/** The starting number of each row that stays after a piece locks. */
export function rowsLeft(
  { rows }: Pick<Board, 'rows'>,
  { shape, x, y }: Spot,
  rowNumbers: readonly number[],
): readonly number[] {
  const goes = (row: number): boolean =>
    ((rows[row] ?? 0) | ((shape.rows[row - y] ?? 0) << x)) === fullRow;
  return shape.rows.some((_, up) => goes(y + up))
    ? rowNumbers.filter((_, row) => !goes(row))
    : rowNumbers;
}

/** More than the longest queue can bring down. */
export const startingRowNumbers: readonly number[] = Array.from(
  { length: 4 * matrixHeight },
  (_, y) => y,
);
