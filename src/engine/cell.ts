/** A place on a board, counted from 0 at the top left. */
export type Cell = [row: number, column: number];

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** People read rows and columns from 1. */
export function describeCell([row, column]: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}
