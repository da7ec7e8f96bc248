import { tent, unknown, type Board, type Line } from '../board.ts';

/** A board part of the way through a walk, which can be taken back to any earlier point. */
export class Position {
  readonly board: Board;
  readonly marks: Uint8Array;
  /** By cell: the cell it is linked to, or 0. */
  readonly partners: Int32Array;
  /** The cells whose mark or link has changed, oldest first. At the start, all count as changed. */
  readonly changes: number[];
  private readonly tentCounts: Int32Array;
  private readonly unknownCounts: Int32Array;

  constructor(board: Board) {
    this.board = board;
    this.marks = board.marks.slice();
    this.partners = new Int32Array(board.marks.length);
    this.changes = [...board.cells];
    this.tentCounts = new Int32Array(board.lines.length);
    this.unknownCounts = new Int32Array(board.lines.length);
    for (const cell of board.cells) this.tally(cell, 1);
  }

  tentsIn(line: Line): number {
    return this.tentCounts[this.indexOf(line)];
  }

  unknownsIn(line: Line): number {
    return this.unknownCounts[this.indexOf(line)];
  }

  cellsIn(line: Line, mark: number): number[] {
    return line.cells.filter((cell) => this.marks[cell] === mark);
  }

  /** Whether `cell` has `mark` and no link. */
  isFree(cell: number, mark: number): boolean {
    return this.marks[cell] === mark && this.partners[cell] === 0;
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

  /** The distinct free cells with `mark` among, or beside, the changes from `since` on. */
  freeNearChanges(since: number, mark: number): Set<number> {
    const found = new Set<number>();
    for (let at = since; at < this.changes.length; at++) {
      const cell = this.changes[at];
      if (this.isFree(cell, mark)) found.add(cell);
      for (const offset of this.board.beside) {
        if (this.isFree(cell + offset, mark)) found.add(cell + offset);
      }
    }
    return found;
  }

  /** The distinct lines through the changes from `since` on. */
  changedLines(since: number): Set<Line> {
    const { board, changes } = this;
    const found = new Set<Line>();
    for (let at = since; at < changes.length; at++) {
      found.add(board.rows[board.rowOf(changes[at])]);
      found.add(board.columns[board.columnOf(changes[at])]);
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

  link(a: number, b: number): void {
    this.partners[a] = b;
    this.partners[b] = a;
    this.changes.push(a, b);
  }

  undoTo(length: number): void {
    // A cell is linked after it is marked, so a link is always its latest change.
    for (const cell of this.changes.splice(length).reverse()) {
      if (this.partners[cell] !== 0) this.partners[cell] = 0;
      else this.put(cell, unknown);
    }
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
