import { describeCell, isWithin, type Cell } from '../../cell.ts';
import type { Bounds, Point } from './pointer.ts';

/** The cells after `from` on an edge-connected line to `to`, so that a fast drag misses none. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [rise, run] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const cells: Cell[] = [];
  let [row, column] = from;
  for (let risen = 0, ran = 0; risen < rise || ran < run;) {
    if ((2 * ran + 1) * rise < (2 * risen + 1) * run) {
      column += Math.sign(to[1] - from[1]);
      ran++;
    } else {
      row += Math.sign(to[0] - from[0]);
      risen++;
    }
    cells.push([row, column]);
  }
  return cells;
}

export function nameWithin(cell: Cell, height: number, width: number): string | undefined {
  return isWithin({ width, height }, cell) ? describeCell(cell) : undefined;
}

/** One SVG path of a rounded square for each cell, which draws far faster than an element each. */
export function squaresPath(cells: readonly Cell[], inset = 0.025, radius = 0.08): string {
  const side = Number((1 - 2 * inset - 2 * radius).toFixed(3));
  const arc = (x: number, y: number): string =>
    `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const square = `h${side}${arc(1, 1)}v${side}${arc(-1, 1)}h${-side}${arc(-1, -1)}v${-side}${arc(1, -1)}z`;
  return cells
    .map(([row, column]) => `M${column + inset + radius} ${row + inset}${square}`)
    .join('');
}

export const cellAt = ({ x, y }: Point): Cell => [Math.floor(y), Math.floor(x)];
export const centreOf = ([row, column]: Cell): Point => ({ x: column + 0.5, y: row + 0.5 });
export const areaOf = ([y, x]: Cell): Bounds => ({ x, y, width: 1, height: 1 });
export const shifted = (cell: Cell, by: Cell): Cell => [cell[0] + by[0], cell[1] + by[1]];
