/**
 * The position that a proof is judged against. Nothing in this folder shares logic with `solver/`
 * or `walk/`. The repetition is deliberate: a fault in them must not vouch for itself.
 */
import { describeCell, type Cell } from '../../../kit/cell.ts';
import type { Mark, TentsLevel } from '../level.ts';
import type { TentsMove, TentsState } from '../types.ts';

export type Clues = Pick<TentsLevel, 'rowClues' | 'colClues'>;

/** Why a claim does not follow, and where. */
export interface Fault {
  reason: string;
  cell?: Cell;
}

export interface ProofLine {
  /** Such as "row 3". */
  name: string;
  clue: number | null;
  cells: Cell[];
}

export type CluedLine = ProofLine & { clue: number };

export function hasClue(line: ProofLine): line is CluedLine {
  return line.clue !== null;
}

export function touches(a: Cell, b: Cell): boolean {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;
}

export function isBeside(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

const nouns = { X: 'unknown', R: 'a tree', T: 'a tent', G: 'grass' };

export class ProofBoard {
  readonly rows: ProofLine[];
  readonly columns: ProofLine[];
  readonly cells: Cell[];
  private readonly marks: Mark[];
  /** For each linked cell, the other end of its link. */
  private readonly partners: (Cell | undefined)[];
  /** Inside `supposing`: how to take back each change. */
  private undo: (() => void)[] | null = null;

  constructor({ rowClues, colClues }: Clues, { grid, links }: TentsState) {
    this.marks = [...grid.join('')] as Mark[];
    this.partners = this.marks.map(() => undefined);
    this.rows = rowClues.map((clue, row) => ({
      name: `row ${row + 1}`,
      clue,
      cells: colClues.map((_, column): Cell => [row, column]),
    }));
    this.columns = colClues.map((clue, column) => ({
      name: `column ${column + 1}`,
      clue,
      cells: this.rows.map(({ cells }) => cells[column]),
    }));
    this.cells = this.rows.flatMap(({ cells }) => cells);
    this.play({ marks: [], links });
  }

  /** A number that stands for a cell in a set or a map. */
  keyOf(cell: Cell): number {
    return cell[0] * this.columns.length + cell[1];
  }

  /** `undefined` off the board. */
  at(cell: Cell): Mark | undefined {
    const isInside = this.rows[cell[0]] !== undefined && this.columns[cell[1]] !== undefined;
    return isInside ? this.marks[this.keyOf(cell)] : undefined;
  }

  partnerOf(cell: Cell): Cell | undefined {
    return this.partners[this.keyOf(cell)];
  }

  isFree(cell: Cell, mark: Mark): boolean {
    return this.at(cell) === mark && !this.partnerOf(cell);
  }

  /** Why the cell is not `mark` without a link, or `null` if it is. */
  whyNotFree(cell: Cell, mark: Mark): string | null {
    const found = this.at(cell);
    if (found === undefined) return `There is no cell at ${describeCell(cell)}.`;
    if (found !== mark) {
      return `The cell at ${describeCell(cell)} is ${nouns[found]}, not ${nouns[mark]}.`;
    }
    return this.partnerOf(cell) ? `The cell at ${describeCell(cell)} already has a link.` : null;
  }

  /** The cells with that mark and no link that share an edge with this one. */
  freeBeside([row, column]: Cell, mark: Mark): Cell[] {
    const sides: Cell[] = [
      [row - 1, column],
      [row, column - 1],
      [row, column + 1],
      [row + 1, column],
    ];
    return sides.filter((side) => this.isFree(side, mark));
  }

  touchesTent([row, column]: Cell): boolean {
    const lastRow = Math.min(row + 1, this.rows.length - 1);
    const lastColumn = Math.min(column + 1, this.columns.length - 1);
    for (let y = Math.max(row - 1, 0); y <= lastRow; y++) {
      for (let x = Math.max(column - 1, 0); x <= lastColumn; x++) {
        if (this.marks[y * this.columns.length + x] !== 'T') continue;
        if (y !== row || x !== column) return true;
      }
    }
    return false;
  }

  /** Where a free tree could have its tent. */
  spotsOf(tree: Cell): Cell[] {
    return [...this.freeBeside(tree, 'T'), ...this.freeBeside(tree, 'X')];
  }

  cluedLinesAt([row, column]: Cell): CluedLine[] {
    return [this.rows[row], this.columns[column]].filter(hasClue);
  }

  count({ cells }: ProofLine, mark: Mark): number {
    let found = 0;
    for (const cell of cells) if (this.marks[this.keyOf(cell)] === mark) found++;
    return found;
  }

  /** How many more tents the line needs. */
  needOf(line: CluedLine): number {
    return line.clue - this.count(line, 'T');
  }

  unknownIn({ cells }: ProofLine): Cell[] {
    return cells.filter((cell) => this.marks[this.keyOf(cell)] === 'X');
  }

  /** Makes a move that has been checked. As in play, a link replaces any other at its ends. */
  play({ marks, links }: TentsMove): void {
    for (const { cell, to } of marks) this.write(this.marks, cell, to);
    for (const { tree, tent } of links) {
      for (const rival of [this.partnerOf(tree), this.partnerOf(tent)]) {
        if (rival) this.write(this.partners, rival, undefined);
      }
      this.write(this.partners, tree, tent);
      this.write(this.partners, tent, tree);
    }
  }

  /** Gives a hidden clue the value that a step has proved. */
  reveal(line: ProofLine, clue: number): void {
    this.undo?.push(() => (line.clue = null));
    line.clue = clue;
  }

  /** Answers a question about the board after `move`, and then takes back every change. */
  supposing<T>(move: TentsMove, ask: () => T): T {
    const outer = this.undo;
    const undo: (() => void)[] = (this.undo = []);
    this.play(move);
    const answer = ask();
    for (const takeBack of undo.reverse()) takeBack();
    this.undo = outer;
    return answer;
  }

  private write<T>(values: T[], cell: Cell, value: T): void {
    const key = this.keyOf(cell);
    const before = values[key];
    this.undo?.push(() => (values[key] = before));
    values[key] = value;
  }
}
