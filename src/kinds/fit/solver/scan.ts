/**
 * The problem as the search sees it. Cells are numbered in lines along the board's short side, so
 * that a mistake is met again soon. A pose is a list of offsets from its first cell in that order.
 */
import { cellsOf, shapeOf, type Cell } from '../../../kit/cell.ts';
import type { Placement } from '../types.ts';
import type { Family } from './poses.ts';

export interface ScanPose {
  family: number;
  /** Its index among the family's poses. */
  index: number;
  /** Rising from 0. */
  offsets: number[];
  /** The first cell, from the corner of the pose's bounding box. */
  first: Cell;
  /** How far it reaches along the line, on each side of its first cell. */
  before: number;
  after: number;
}

/** A tiling: each pose used, and the number of its first cell. */
export type ScanTiling = { pose: number; cell: number }[];

export class Scan {
  /** The board without its empty margins. */
  readonly board: string[];
  readonly families: readonly Family[];
  /** The length of a line. */
  readonly width: number;
  readonly size: number;
  /** Only those that fit in the board's bounding box. A family's poses stand together. */
  readonly poses: ScanPose[] = [];
  private readonly corner: Cell;
  private readonly isByColumn: boolean;

  constructor(outline: readonly string[], families: readonly Family[]) {
    const { shape, at } = shapeOf(cellsOf(outline));
    const [rows, columns] = [shape.length, shape[0].length];
    this.board = shape;
    this.corner = at;
    this.families = families;
    this.isByColumn = columns > rows;
    this.width = Math.min(rows, columns);
    this.size = rows * columns;
    const along = this.isByColumn ? 0 : 1;
    families.forEach(({ poses }, family) =>
      poses.forEach(({ cells }, index) => {
        if (cells.some(([row, column]) => row >= rows || column >= columns)) return;
        const numbers = cells.map((cell) => this.numberOf(cell)).sort((a, b) => a - b);
        const first = this.cellAt(numbers[0]);
        const offsets = numbers.map((number) => number - numbers[0]);
        const after = Math.max(...cells.map((cell) => cell[along])) - first[along];
        this.poses.push({ family, index, offsets, first, before: first[along], after });
      }),
    );
  }

  numberOf([row, column]: Cell): number {
    return this.isByColumn ? column * this.width + row : row * this.width + column;
  }

  cellAt(number: number): Cell {
    const [line, along] = [Math.floor(number / this.width), number % this.width];
    return this.isByColumn ? [along, line] : [line, along];
  }

  /** Twins take their places in the order of the scan. */
  placementsOf(tiling: ScanTiling): Placement[] {
    const placements: Placement[] = [];
    const used = this.families.map(() => 0);
    for (const { pose, cell } of tiling.toSorted((a, b) => a.cell - b.cell)) {
      const { family, index, first } = this.poses[pose];
      const { members, turnsOf } = this.families[family];
      const [row, column] = this.cellAt(cell);
      const copy = used[family]++;
      placements[members[copy]] = {
        at: [this.corner[0] + row - first[0], this.corner[1] + column - first[1]],
        turn: turnsOf[copy][index],
      };
    }
    return placements;
  }
}
