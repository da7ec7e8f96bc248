/** The rules of each kind in DIMACS form, stated plainly. They share nothing with the kit's model. */
import type { GridLevel } from '../../src/kit/rules/board.ts';
import { Formula } from '../formula.ts';

/** `cells` has a variable for each cell, which holds where the solution has `*`. */
type Encoding = (formula: Formula, cells: number[][], level: GridLevel) => void;

const directions = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const columnsOf = (cells: number[][]): number[][] =>
  cells[0].map((_, column) => cells.map((row) => row[column]));

const akari: Encoding = (formula, cells, { grid = [] }) => {
  function ray(row: number, column: number, [down, across]: number[]): number[] {
    const seen = [];
    while (grid[(row += down)]?.[(column += across)] === '.') seen.push(cells[row][column]);
    return seen;
  }
  cells.forEach((line, row) =>
    line.forEach((lamp, column) => {
      const [tile, rays] = [grid[row][column], directions.map((it) => ray(row, column, it))];
      if (tile === '.') {
        formula.require([lamp, ...rays.flat()]);
        for (const other of rays.flat()) if (other > lamp) formula.require([-lamp, -other]);
        return;
      }
      formula.require([-lamp]);
      const beside = rays.flatMap((seen) => seen.slice(0, 1));
      if (tile !== '#') formula.exactly(Number(tile), beside);
    }),
  );
};

const starbattle: Encoding = (formula, cells, { regions = [], stars }) => {
  const labels = regions.join('');
  const areas = [...new Set(labels)].map((label) =>
    cells.flat().filter((_, at) => labels[at] === label),
  );
  for (const group of [...cells, ...columnsOf(cells), ...areas])
    formula.exactly(Number(stars), group);
  cells.forEach((line, row) =>
    line.forEach((star, column) => {
      const below = cells[row + 1]?.slice(Math.max(0, column - 1), column + 2) ?? [];
      for (const other of [...line.slice(column + 1, column + 2), ...below])
        formula.require([-star, -other]);
    }),
  );
};

/** A variable for each place where a run can start. */
function requireRuns(formula: Formula, line: number[], lengths: number[]): void {
  const slack = lengths.reduce((left, length) => left - length - 1, line.length + 1);
  const starts = lengths.map(() => Array.from({ length: slack + 1 }, () => formula.variable()));
  const covering = line.map((): number[] => []);
  let earliest = 0;
  lengths.forEach((length, run) => {
    formula.require(starts[run]);
    formula.atMostOne(starts[run]);
    starts[run].forEach((start, shift) => {
      if (starts[run + 1]) formula.require([-start, ...starts[run + 1].slice(shift)]);
      for (let at = earliest + shift; at < earliest + shift + length; at++) {
        formula.require([-start, line[at]]);
        covering[at].push(start);
      }
    });
    earliest += length + 1;
  });
  line.forEach((cell, at) => formula.require([-cell, ...covering[at]]));
}

const nonogram: Encoding = (formula, cells, { rowClues = [], colClues = [] }) => {
  const clues = [...rowClues, ...colClues];
  [...cells, ...columnsOf(cells)].forEach((line, at) => {
    if (clues[at]) requireRuns(formula, line, clues[at].filter(Boolean));
  });
};

const encodings: Record<string, Encoding> = { akari, starbattle, nonogram };

/** The solution `excluded` is ruled out. In these kinds no solution holds all the marks of another. */
export function cnfOf(level: GridLevel, excluded: readonly string[] = []): string {
  const { grid, regions, rowClues = [], colClues = [] } = level;
  const shape: ArrayLike<unknown>[] = grid ?? regions ?? rowClues.map(() => colClues);
  const formula = new Formula();
  const cells = shape.map((row) => Array.from(row, () => formula.variable()));
  encodings[level.kind](formula, cells, level);
  const marks = excluded.join('');
  if (marks) formula.require(cells.flat().flatMap((cell, at) => (marks[at] === '*' ? -cell : [])));
  return formula.dimacs();
}
