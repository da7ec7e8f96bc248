import type { Finding } from '../../../kit/analysis.ts';
import type { Cell } from '../../../kit/cell.ts';
import { fieldOf, matrixOf } from '../level.ts';
import { withCells } from '../matrix.ts';

/** An error, unless `parts` says otherwise. */
export function finding(
  code: string,
  title: string,
  message: string,
  parts: Partial<Finding> = {},
): Finding {
  return { code, severity: 'error', title, message, cells: [], fixes: [], ...parts };
}

export function cellsWhere(
  matrix: readonly string[],
  test: (letter: string, row: number, column: number) => boolean,
): Cell[] {
  return matrix.flatMap((letters, row) =>
    [...letters].flatMap((letter, column): Cell[] =>
      test(letter, row, column) ? [[row, column]] : [],
    ),
  );
}

export function painted(field: string[], cells: readonly Cell[], letter: string): string[] {
  return fieldOf(withCells(matrixOf(field), cells, letter));
}
