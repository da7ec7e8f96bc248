/** A place on a board, counted from 0 at the top left. */
export type Cell = [row: number, column: number];

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** People read rows and columns from 1. */
export function describeCell([row, column]: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** The cells of a shape or an outline, in reading order, with its corner at `at`. */
export function cellsOf(shape: readonly string[], at: Cell = [0, 0]): Cell[] {
  const cells: Cell[] = [];
  shape.forEach((letters, row) => {
    for (let column = 0; column < letters.length; column++) {
      if (letters[column] !== '.') cells.push([at[0] + row, at[1] + column]);
    }
  });
  return cells;
}
