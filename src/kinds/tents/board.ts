import { describeCell, type Cell } from '../../kit/cell.ts';
import { counted, listed } from '../../kit/words.ts';
import type { TentsLevel } from './level.ts';

export const unknown = 0;
export const tree = 1;
export const tent = 2;
export const grass = 3;
/** The letter of each mark, by its number. */
export const letters = 'XRTG';

export type Puzzle = Pick<TentsLevel, 'grid' | 'rowClues' | 'colClues'>;

export interface Line {
  axis: 'row' | 'column';
  /** Its place along its axis, from 0. */
  index: number;
  clue: number | null;
  cells: number[];
  /** The offset from a cell to the one alongside it in the next line. */
  across: number;
}

/**
 * A puzzle as flat arrays, where a cell is one number. A border of grass surrounds it, so a
 * neighbour is a fixed offset away and needs no bounds check.
 */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly marks: Uint8Array;
  /** Every cell inside the border, in reading order. */
  readonly cells: number[] = [];
  readonly trees: number[] = [];
  readonly rows: Line[];
  readonly columns: Line[];
  /** The rows, then the columns. */
  readonly lines: Line[];
  /** Offsets to the four cells that share an edge. */
  readonly beside: readonly number[];
  /** Offsets to the eight cells that share an edge or a corner. */
  readonly touching: readonly number[];

  constructor({ grid, rowClues, colClues }: Puzzle) {
    this.height = grid.length;
    this.width = grid[0].length;
    const stride = (this.stride = this.width + 2);
    this.beside = [-stride, -1, 1, stride];
    this.touching = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
    this.marks = new Uint8Array(stride * (this.height + 2)).fill(grass);
    const linesOf = (axis: Line['axis'], clues: Puzzle['rowClues'], across: number): Line[] =>
      clues.map((clue, index) => ({ axis, index, clue, cells: [], across }));
    this.rows = linesOf('row', rowClues, stride);
    this.columns = linesOf('column', colClues, 1);
    this.lines = [...this.rows, ...this.columns];
    for (let row = 0; row < this.height; row++) {
      for (let column = 0; column < this.width; column++) {
        const cell = (row + 1) * stride + column + 1;
        this.marks[cell] = letters.indexOf(grid[row][column]);
        if (this.marks[cell] === tree) this.trees.push(cell);
        this.cells.push(cell);
        this.rows[row].cells.push(cell);
        this.columns[column].cells.push(cell);
      }
    }
  }

  cellAt([row, column]: Cell): number {
    return (row + 1) * this.stride + column + 1;
  }

  rowOf(cell: number): number {
    return ((cell / this.stride) | 0) - 1;
  }

  columnOf(cell: number): number {
    return (cell % this.stride) - 1;
  }

  contains(cell: number): boolean {
    const [row, column] = this.placeOf(cell);
    return row >= 0 && row < this.height && column >= 0 && column < this.width;
  }

  /** The cells that start with one of `marks`, in reading order. */
  cellsWith(...marks: number[]): number[] {
    return this.cells.filter((cell) => marks.includes(this.marks[cell]));
  }

  placeOf(cell: number): Cell {
    return [this.rowOf(cell), this.columnOf(cell)];
  }

  /** The distinct places of `cells`, in reading order. */
  placesOf(cells: Iterable<number>): Cell[] {
    return [...new Set(cells)].sort((a, b) => a - b).map((cell) => this.placeOf(cell));
  }

  /** Offsets to the square of cells up to `reach` rows and columns away, with its centre. */
  within(reach: number): number[] {
    const offsets: number[] = [];
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++) offsets.push(down * this.stride + right);
    }
    return offsets;
  }

  /** The cells at `offsets` from `cell` that pass `test`. */
  near(cell: number, offsets: readonly number[], test: (other: number) => boolean): number[] {
    const found: number[] = [];
    for (const offset of offsets) if (test(cell + offset)) found.push(cell + offset);
    return found;
  }

  /** Whether a cell at one of `offsets` from `cell` starts with `mark`. */
  hasNear(cell: number, offsets: readonly number[], mark: number): boolean {
    for (const offset of offsets) if (this.marks[cell + offset] === mark) return true;
    return false;
  }

  /** The finished grid that has tents at `tents`. */
  solutionWith(tents: Iterable<number>): string[] {
    const marks = this.marks.map((mark) => (mark === tree ? tree : grass));
    for (const cell of tents) marks[cell] = tent;
    return this.rows.map(({ cells }) => cells.map((cell) => letters[marks[cell]]).join(''));
  }

  /** 1 at each given tent, and at each cell where the givens and the clues of 0 allow a tent. */
  spots(): Uint8Array {
    const spots = new Uint8Array(this.marks.length);
    for (const cell of this.cells) {
      const isOpen =
        this.marks[cell] === unknown &&
        this.hasNear(cell, this.beside, tree) &&
        this.rows[this.rowOf(cell)].clue !== 0 &&
        this.columns[this.columnOf(cell)].clue !== 0 &&
        !this.hasNear(cell, this.touching, tent);
      if (isOpen || this.marks[cell] === tent) spots[cell] = 1;
    }
    return spots;
  }
}

export function clueTotal(lines: readonly Line[]): number {
  return lines.reduce((total, { clue }) => total + (clue ?? 0), 0);
}

/** The distinct rows and columns among `lines`, in order. */
export function indicesOf(lines: readonly Line[]): { rows: number[]; columns: number[] } {
  const along = (axis: Line['axis']): number[] =>
    [...new Set(lines)]
      .filter((line) => line.axis === axis)
      .map(({ index }) => index)
      .sort((a, b) => a - b);
  return { rows: along('row'), columns: along('column') };
}

/** "The tent at row 1, column 2" for one cell and "3 tents" for more, in lower case. */
export function describeThings(board: Board, noun: string, cells: readonly number[]): string {
  const places = board.placesOf(cells);
  if (places.length > 1) return counted(places.length, noun);
  return `the ${noun} at ${describeCell(places[0])}`;
}

/** Such as "rows 1 and 3 and column 2". Too many to read are only counted. */
export function describeLines(lines: readonly Line[]): string {
  const { rows, columns } = indicesOf(lines);
  const describe = (noun: string, indices: number[]): string[] => {
    if (indices.length === 0) return [];
    if (indices.length > 5) return [`the ${indices.length} marked ${noun}s`];
    const numbers = indices.map((index) => index + 1);
    // Where both are named, one "and" parts the rows from the columns.
    const isMixed = rows.length > 0 && columns.length > 0;
    return [
      `${noun}${indices.length > 1 ? 's' : ''} ${isMixed ? numbers.join(', ') : listed(numbers)}`,
    ];
  };
  return listed([...describe('row', rows), ...describe('column', columns)]);
}
