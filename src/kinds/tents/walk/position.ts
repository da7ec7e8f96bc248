import { tent, tree, unknown, type Board, type Line } from '../board.ts';

/** A board part of the way through a walk, which can be taken back to any earlier point. */
export class Position {
  readonly board: Board;
  readonly marks: Uint8Array;
  /** By cell: the cell it is linked to, or 0. */
  readonly partners: Int32Array;
  /** The cells whose mark or link has changed, oldest first. At the start, all count as changed. */
  readonly changes: number[];
  /** By cell: how many free trees are beside it. */
  readonly freeTrees: Int8Array;
  /** By cell and by line: the last query that met it, which spares each query a set. */
  private readonly cellVisits: Int32Array;
  private readonly lineVisits: Int32Array;
  private query = 0;
  private readonly ownAndBeside: readonly number[];
  private readonly tentCounts: Int32Array;
  private readonly unknownCounts: Int32Array;

  constructor(board: Board) {
    this.board = board;
    this.marks = board.marks.slice();
    this.partners = new Int32Array(board.marks.length);
    this.changes = [...board.cells];
    this.tentCounts = new Int32Array(board.lines.length);
    this.unknownCounts = new Int32Array(board.lines.length);
    this.ownAndBeside = [0, ...board.beside];
    this.freeTrees = new Int8Array(board.marks.length);
    this.cellVisits = new Int32Array(board.marks.length);
    this.lineVisits = new Int32Array(board.lines.length);
    for (const cell of board.cells) this.tally(cell, 1);
    for (const cell of board.trees) this.tallyTree(cell, 1);
  }

  tentsIn(line: Line): number {
    return this.tentCounts[this.indexOf(line)];
  }

  unknownsIn(line: Line): number {
    return this.unknownCounts[this.indexOf(line)];
  }

  /** How many more tents a line with a clue needs. */
  needOf(line: Line): number {
    return (line.clue ?? 0) - this.tentsIn(line);
  }

  cellsIn(line: Line, mark: number): number[] {
    return line.cells.filter((cell) => this.marks[cell] === mark);
  }

  /** Whether `cell` has `mark` and no link. */
  isFree(cell: number, mark: number): boolean {
    return this.marks[cell] === mark && this.partners[cell] === 0;
  }

  /** Whether a free tree beside `cell` could have its tent there. */
  isSpot(cell: number): boolean {
    return this.marks[cell] === unknown || this.isFree(cell, tent);
  }

  spotsOf(cell: number): number[] {
    const spots: number[] = [];
    for (const offset of this.board.beside)
      if (this.isSpot(cell + offset)) spots.push(cell + offset);
    return spots;
  }

  /** The unknown cells that touch every one of `cells`. */
  touchingAll(cells: readonly number[]): number[] {
    const { touching } = this.board;
    const found: number[] = [];
    for (const offset of touching) {
      const other = cells[0] + offset;
      if (this.marks[other] !== unknown) continue;
      if (cells.every((cell) => touching.includes(cell - other))) found.push(other);
    }
    return found;
  }

  countFreeBeside(cell: number, mark: number): number {
    let count = 0;
    for (const offset of this.board.beside) if (this.isFree(cell + offset, mark)) count++;
    return count;
  }

  freeBeside(cell: number, mark: number): number[] {
    return this.board.near(cell, this.board.beside, (other) => this.isFree(other, mark));
  }

  touching(cell: number, mark: number): number[] {
    return this.board.near(cell, this.board.touching, (other) => this.marks[other] === mark);
  }

  /**
   * The distinct free cells with `mark` at `offsets` from the changes from `since` on. After many
   * changes it is quicker to give every free tree.
   */
  freeNearChanges(since: number, mark: number, offsets = this.ownAndBeside): number[] {
    const { changes, marks, partners, cellVisits } = this;
    if (mark === tree && (changes.length - since) * offsets.length > marks.length) {
      return this.board.trees.filter((cell) => partners[cell] === 0);
    }
    const query = ++this.query;
    const found: number[] = [];
    for (let at = since; at < changes.length; at++) {
      for (const offset of offsets) {
        const cell = changes[at] + offset;
        if (marks[cell] !== mark || partners[cell] !== 0 || cellVisits[cell] === query) continue;
        cellVisits[cell] = query;
        found.push(cell);
      }
    }
    return found;
  }

  /** The distinct lines with a clue through the changes from `since` on, or beside a linked tree. */
  changedLines(since: number): Line[] {
    const { board, changes, lineVisits } = this;
    const query = ++this.query;
    const found: Line[] = [];
    const visit = (index: number): void => {
      if (lineVisits[index] === query) return;
      lineVisits[index] = query;
      if (board.lines[index].clue !== null) found.push(board.lines[index]);
    };
    for (let at = since; at < changes.length; at++) {
      const cell = changes[at];
      visit(board.rowOf(cell));
      visit(board.height + board.columnOf(cell));
      if (this.marks[cell] !== tree) continue;
      for (const offset of board.beside) {
        if (this.marks[cell + offset] !== unknown) continue;
        visit(board.rowOf(cell + offset));
        visit(board.height + board.columnOf(cell + offset));
      }
    }
    return found;
  }

  changedTents(since: number): number[] {
    return this.changes.slice(since).filter((cell) => this.marks[cell] === tent);
  }

  mark(cell: number, mark: number): void {
    if (this.marks[cell] !== unknown) return;
    this.put(cell, mark);
    this.changes.push(cell);
  }

  link(treeCell: number, tentCell: number): void {
    this.partners[treeCell] = tentCell;
    this.partners[tentCell] = treeCell;
    this.tallyTree(treeCell, -1);
    this.changes.push(treeCell, tentCell);
  }

  /** Gives a hidden clue its value on the board itself. It cannot be undone. */
  reveal(line: Line, clue: number): void {
    line.clue = clue;
    this.changes.push(...line.cells);
  }

  undoTo(length: number): void {
    const { changes, partners } = this;
    for (let at = changes.length - 1; at >= length; at--) {
      const cell = changes[at];
      if (this.marks[cell] === tree) this.tallyTree(cell, 1);
      // A cell is linked after it is marked, so a link is always its latest change.
      if (partners[cell] !== 0) partners[cell] = 0;
      else this.put(cell, unknown);
    }
    changes.length = length;
  }

  private tallyTree(cell: number, amount: number): void {
    for (const offset of this.board.beside) this.freeTrees[cell + offset] += amount;
  }

  private indexOf({ axis, index }: Line): number {
    return axis === 'row' ? index : this.board.height + index;
  }

  private put(cell: number, mark: number): void {
    this.tally(cell, -1);
    this.marks[cell] = mark;
    this.tally(cell, 1);
  }

  private tally(cell: number, amount: number): void {
    const mark = this.marks[cell];
    if (mark !== tent && mark !== unknown) return;
    const counts = mark === tent ? this.tentCounts : this.unknownCounts;
    counts[this.board.rowOf(cell)] += amount;
    counts[this.board.height + this.board.columnOf(cell)] += amount;
  }
}
