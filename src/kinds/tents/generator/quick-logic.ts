import { grass, tent, tree, unknown, type Board } from '../board.ts';

/** How far reasoning goes: the direct rules, then a line's runs, then what lies alongside. */
export type Reasoning = 'direct' | 'runs' | 'alongside';

/** A tree or tent that has its partner, and so no longer counts as one. */
const linked = 4;

/**
 * The simpler techniques of a walk, with no order, no words and no allocation, so that thousands
 * of layouts a second can be tried. Each change queues only the trees, tents and lines that it
 * can affect. It expects a board that has a solution, and so never looks for a contradiction.
 */
export class QuickLogic {
  /** After `run`: `unknown` at each cell that it could not settle. */
  readonly marks: Uint8Array;
  private readonly board: Board;
  /** By cell: its row's and its column's index in `board.lines`. */
  private readonly rowAt: Uint8Array;
  private readonly columnAt: Uint8Array;
  /** By line: the tents that are still to be found. */
  private readonly needs: Int32Array;
  private readonly isLineStale: Uint8Array;
  private readonly queue: Int32Array;
  private reasoning: Reasoning = 'direct';
  private queued = 0;
  private unknowns = 0;

  constructor(board: Board) {
    const size = board.marks.length;
    this.board = board;
    this.marks = new Uint8Array(size);
    this.rowAt = new Uint8Array(size);
    this.columnAt = new Uint8Array(size);
    for (const cell of board.cells) {
      this.rowAt[cell] = board.rowOf(cell);
      this.columnAt[cell] = board.height + board.columnOf(cell);
    }
    this.needs = new Int32Array(board.lines.length);
    this.isLineStale = new Uint8Array(board.lines.length);
    this.queue = new Int32Array(8 * size);
  }

  /** Solves the level that `pairs` (tent to tree) makes. Gives the number of unsettled cells. */
  run(pairs: ReadonlyMap<number, number>, reasoning: Reasoning): number {
    this.reasoning = reasoning;
    this.setUp(pairs);
    const { marks, queue, isLineStale } = this;
    for (let isBusy = true; isBusy;) {
      isBusy = false;
      for (let line = 0; line < isLineStale.length; line++) {
        while (this.queued > 0) {
          const cell = queue[--this.queued];
          if (marks[cell] === tree) this.lookAtTree(cell);
          else if (marks[cell] === tent) this.lookAtTent(cell);
        }
        if (!isLineStale[line]) continue;
        isLineStale[line] = 0;
        isBusy = true;
        this.lookAtLine(line);
      }
    }
    return this.unknowns;
  }

  private setUp(pairs: ReadonlyMap<number, number>): void {
    const { marks, needs, board } = this;
    marks.fill(grass);
    needs.fill(0);
    this.isLineStale.fill(1);
    this.unknowns = this.queued = 0;
    pairs.forEach((treeCell, tentCell) => {
      marks[treeCell] = tree;
      this.queue[this.queued++] = treeCell;
      needs[this.rowAt[tentCell]]++;
      needs[this.columnAt[tentCell]]++;
    });
    for (let at = 0; at < this.queued; at++) {
      for (let side = 0; side < 4; side++) {
        const cell = this.queue[at] + board.beside[side];
        const isInside = this.columnAt[cell] > 0;
        if (!isInside || marks[cell] !== grass) continue;
        marks[cell] = unknown;
        this.unknowns++;
      }
    }
  }

  private lookAtTree(cell: number): void {
    const { marks } = this;
    const { beside } = this.board;
    let first = 0;
    let second = 0;
    for (let side = 0; side < 4; side++) {
      const spot = cell + beside[side];
      if (marks[spot] !== unknown && marks[spot] !== tent) continue;
      if (second !== 0) return;
      if (first === 0) first = spot;
      else second = spot;
    }
    if (second === 0) {
      this.settle(first, tent);
      this.link(cell, first);
    } else if (this.reasoning === 'alongside') {
      // The corner between two spots. For opposite spots this is the tree itself, which stays.
      this.settle(first + second - cell, grass);
    }
  }

  private lookAtTent(cell: number): void {
    const { beside } = this.board;
    let only = 0;
    for (let side = 0; side < 4; side++) {
      if (this.marks[cell + beside[side]] !== tree) continue;
      if (only !== 0) return;
      only = cell + beside[side];
    }
    this.link(only, cell);
  }

  private lookAtLine(line: number): void {
    const { marks } = this;
    const { cells, across } = this.board.lines[line];
    const need = this.needs[line];
    let open = 0;
    let capacity = 0;
    for (let at = 0, run = 0; at < cells.length; at++) {
      run = marks[cells[at]] === unknown ? run + 1 : 0;
      if (run > 0) open++;
      capacity += run & 1;
    }
    if (open === 0) return;
    if (need === 0 || need === open) {
      for (const cell of cells) this.settle(cell, need === 0 ? grass : tent);
      return;
    }
    const slack = capacity - need;
    if (this.reasoning === 'direct' || slack > (this.reasoning === 'alongside' ? 1 : 0)) return;
    for (let start = 0, end = 0; start < cells.length; start = ++end) {
      while (end < cells.length && marks[cells[end]] === unknown) end++;
      const isOdd = ((end - start) & 1) === 1;
      if (slack === 0 && isOdd) {
        for (let at = start; at < end; at += 2) this.settle(cells[at], tent);
      } else if (slack === 0 && this.reasoning === 'alongside') {
        // Every two cells of a full even run hold a tent.
        for (let at = start; at < end; at++) this.clearAlongside(cells[at], across);
      } else if (slack === 1 && isOdd) {
        // An odd run that is one tent short still has one within reach of each second cell.
        for (let at = start + 1; at < end; at += 2) this.clearAlongside(cells[at], across);
      }
    }
  }

  private clearAlongside(cell: number, across: number): void {
    this.settle(cell - across, grass);
    this.settle(cell + across, grass);
  }

  private settle(cell: number, mark: number): void {
    if (this.marks[cell] !== unknown) return;
    this.marks[cell] = mark;
    this.unknowns--;
    this.isLineStale[this.rowAt[cell]] = this.isLineStale[this.columnAt[cell]] = 1;
    if (mark === grass) return this.queueBeside(cell, tree);
    this.needs[this.rowAt[cell]]--;
    this.needs[this.columnAt[cell]]--;
    this.queue[this.queued++] = cell;
    const { touching } = this.board;
    for (let side = 0; side < 8; side++) this.settle(cell + touching[side], grass);
  }

  private link(treeCell: number, tentCell: number): void {
    const { marks, board } = this;
    marks[treeCell] = marks[tentCell] = linked;
    this.queueBeside(tentCell, tree);
    this.queueBeside(treeCell, tent);
    for (let side = 0; side < 4; side++) {
      const cell = treeCell + board.beside[side];
      if (marks[cell] === unknown && !this.hasTreeBeside(cell)) this.settle(cell, grass);
    }
  }

  private hasTreeBeside(cell: number): boolean {
    const { marks } = this;
    const { stride } = this.board;
    return (
      marks[cell - 1] === tree ||
      marks[cell + 1] === tree ||
      marks[cell - stride] === tree ||
      marks[cell + stride] === tree
    );
  }

  private queueBeside(cell: number, mark: number): void {
    const { beside } = this.board;
    for (let side = 0; side < 4; side++) {
      if (this.marks[cell + beside[side]] === mark) this.queue[this.queued++] = cell + beside[side];
    }
  }
}
