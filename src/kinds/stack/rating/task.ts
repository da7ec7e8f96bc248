/**
 * What a person sees is left to do for a goal other than a clear: which rows to fill, and about how
 * many pieces that takes. The rest of the board is only a place to dump pieces. It proves nothing.
 */
import { pieceSize } from '../demand.ts';
import type { Goal } from '../goal.ts';
import type { Rules } from '../rules.ts';
import { safeHeight, type Board } from '../solver/boards.ts';
import { roughnessOf } from '../solver/estimates.ts';
import { Reach } from '../solver/reach.ts';
import { bitCounts, fullRow, type Rows } from '../solver/shapes.ts';
import type { Spin } from '../spin.ts';
import { canSpinInto, slotsIn } from './slots.ts';

export interface Task {
  /** By row, the cells to fill. */
  gaps: Rows;
  /** A bit for each column that the work is in. */
  columns: number;
  pieces: number;
  /** Low for a task that looks soon done. */
  look: number;
  /** The same for boards that differ only in where pieces were dumped. */
  name: string;
}

/** What each adds to a look, where one bump in the rows to fill counts 1. */
const weights = { piece: 24, cell: 2, shadedColumn: 12, corner: 6, shutSlot: 48 };

export class Tasks {
  private readonly goal: Goal;
  private readonly reach: Reach;
  /** By board id, which is faster than a `WeakMap` of boards. */
  private readonly known = new Map<number, Task>();

  constructor(goal: Goal, rules: Rules) {
    this.goal = goal;
    this.reach = new Reach(rules);
  }

  /** For a board that has not met the goal. */
  of(board: Board): Task {
    let task = this.known.get(board.id);
    if (!task) this.known.set(board.id, (task = this.find(board)));
    return task;
  }

  private find({ rows, left }: Board): Task {
    const { goal } = this;
    if (goal.type === 'spin')
      return this.nearestSpin(rows, goal.lines, goal.mini ? 'mini' : 'regular');
    if (goal.type === 'dig') return taskOf(rows, gapsIn(rows, left));
    const task = nearestLines(rows, Math.min(left, safeHeight));
    return goal.type === 'combo' ? takingAtLeast(left, task) : task;
  }

  /** A slot that no T could turn into takes a piece more, to open it or to roof it. */
  private nearestSpin(rows: Rows, lines: number, spin: Spin): Task {
    let best: Task = { gaps: [], columns: 0, pieces: Infinity, look: 10_000, name: '' };
    const slots = slotsIn(rows, lines).map((slot) => ({ slot, least: piecesFor(slot.gaps) }));
    for (const { slot, least } of slots.sort((a, b) => a.least - b.least)) {
      if (weights.piece * least >= best.look) break;
      const lacking = Math.max(0, slot.corners.length - 1);
      const task = takingAtLeast(Math.ceil(lacking / 2), taskOf(rows, slot.gaps));
      const look = task.look + weights.corner * lacking;
      if (look >= best.look) continue;
      const shut = Number(!canSpinInto(rows, slot, spin, this.reach));
      best = easier(best, {
        gaps: task.gaps,
        columns: task.columns | (7 << slot.x),
        pieces: task.pieces + shut + 1,
        look: look + weights.shutSlot * shut,
        name: [task.name, slot.x, slot.shape.rotation, lacking, shut].join(),
      });
    }
    return best;
  }
}

const easier = (one: Task, other: Task): Task => (other.look < one.look ? other : one);

function takingAtLeast(least: number, task: Task): Task {
  const more = Math.max(0, least - task.pieces);
  return { ...task, pieces: task.pieces + more, look: task.look + weights.piece * more };
}

/** The easiest of each band of neighbouring rows, and of the fullest rows wherever they lie. */
function nearestLines(rows: Rows, lines: number): Task {
  const fullest = Array.from({ length: Math.max(rows.length, lines) }, (_, y) => y)
    .sort((a, b) => bitCounts[rows[b] ?? 0] - bitCounts[rows[a] ?? 0])
    .slice(0, lines);
  const choices = new Set([fullest.reduce((bits, y) => bits | (1 << y), 0)]);
  for (let y = 0; y + lines <= rows.length; y++) choices.add(((1 << lines) - 1) << y);
  return [...choices].map((chosen) => taskOf(rows, gapsIn(rows, chosen))).reduce(easier);
}

/** `chosen` has a bit for each row. */
function gapsIn(rows: Rows, chosen: number): number[] {
  const gaps: number[] = [];
  for (let y = 0; y < rows.length || chosen >> y; y++)
    gaps.push((chosen >> y) & 1 ? fullRow & ~(rows[y] ?? 0) : 0);
  return gaps;
}

/** To fill the `wanted` cells, and each row that seals one of them off. */
function taskOf(rows: Rows, wanted: Rows): Task {
  // The cells that a piece might get to, from the top down. A row that is to go seals nothing.
  const open = wanted.map(() => fullRow);
  for (let y = rows.length - 1, above = fullRow; y >= 0; y--) {
    open[y] = spreadIn(fullRow & ~rows[y], above);
    above = wanted[y] ? above | open[y] : open[y];
  }
  const gaps = wanted.slice();
  const ownRows: number[] = [];
  let [columns, sealed, shaded, cells] = [0, 0, 0, 0];
  for (let y = 0; y < gaps.length; y++) {
    const row = y < rows.length ? rows[y] : 0;
    if (gaps[y] === 0 && row & sealed) gaps[y] = fullRow & ~row;
    if (gaps[y] === 0) shaded |= row & columns;
    else if (y < rows.length) ownRows.push(row);
    columns |= gaps[y];
    sealed |= gaps[y] & ~open[y];
    cells += bitCounts[gaps[y]];
  }
  const pieces = Math.max(piecesFor(wanted), Math.ceil(cells / pieceSize));
  const look =
    weights.piece * pieces +
    weights.cell * cells +
    weights.shadedColumn * bitCounts[shaded] +
    roughnessOf(ownRows);
  return {
    gaps,
    columns,
    pieces,
    look,
    name: String.fromCharCode(shaded, ...gaps.filter(Boolean)),
  };
}

/** The runs of `empty` cells in a row that hold a cell of `from`. */
function spreadIn(empty: number, from: number): number {
  const reached = empty & from;
  const wider = empty & (reached | (reached << 1) | (reached >> 1));
  return wider === reached ? reached : spreadIn(empty, wider);
}

/** The gaps on the two sides of a wall take pieces of their own. */
function piecesFor(gaps: Rows): number {
  let [columns, crossings, pieces] = [0, 0, 0];
  for (let y = 0; y < gaps.length; y++) {
    columns |= gaps[y];
    crossings |= gaps[y] & (gaps[y] >> 1);
  }
  for (let x = 0, between = 0; columns >> x !== 0; x++) {
    between |= columns & (1 << x);
    if (between === 0 || (crossings >> x) & 1) continue;
    let cells = 0;
    for (let y = 0; y < gaps.length; y++) cells += bitCounts[gaps[y] & between];
    pieces += Math.ceil(cells / pieceSize);
    between = 0;
  }
  return pieces;
}
