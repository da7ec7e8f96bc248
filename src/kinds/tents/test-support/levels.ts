import { seededRandom } from '../../../kit/random.ts';
import { checkSolution } from '../check-solution.ts';
import { Layout } from '../generator/layout.ts';
import type { TentsLevel } from '../level.ts';

/** Rows are joined by `/`. A clue is one digit, or `x` when hidden; all are hidden by default. */
export function levelOf(rows: string, rowClues?: string, colClues?: string): TentsLevel {
  const grid = rows.split('/');
  const clues = (text: string) => [...text].map((clue) => (clue === 'x' ? null : Number(clue)));
  return {
    kind: 'tents',
    grid,
    rowClues: clues(rowClues ?? 'x'.repeat(grid.length)),
    colClues: clues(colClues ?? 'x'.repeat(grid[0].length)),
  };
}

export function plantedLevel(width: number, height: number, trees: number, seed: number) {
  const layout = new Layout(width, height, seededRandom('planted', seed));
  layout.fill(trees);
  return layout.toLevel();
}

/** A small board with some clues hidden, and often a cell or a pair of clues changed at random. */
export function roughLevel(seed: number): TentsLevel {
  const random = seededRandom('rough', seed);
  const [width, height] = [1 + random.below(7), 2 + random.below(5)];
  const level = plantedLevel(width, height, 1 + random.below(7), seed);
  for (let edits = random.below(3); edits > 0; edits--) {
    const row = random.below(height);
    const cells = [...level.grid[row]];
    level.grid[row] = cells.with(random.below(width), random.pick([...'XRTGG'])).join('');
  }
  const hiding = random.below(5);
  for (const clues of [level.rowClues, level.colClues]) {
    if (random.below(6) === 0) clues.reverse();
    for (const index of clues.keys()) if (random.below(4) < hiding) clues[index] = null;
  }
  return level;
}

/** Every solution, by trying each side of each tree. */
export function bruteForce(level: TentsLevel): string[][] {
  const grid = level.grid.map((row) => [...row.replace(/[XT]/g, 'G')]);
  const trees = grid.flatMap((row, y) => row.flatMap((mark, x) => (mark === 'R' ? [[y, x]] : [])));
  const tried = new Set<string>();
  const place = (index: number) => {
    if (index === trees.length) return void tried.add(grid.map((row) => row.join('')).join('/'));
    const [y, x] = trees[index];
    for (const [row, column] of [
      [y - 1, x],
      [y + 1, x],
      [y, x - 1],
      [y, x + 1],
    ]) {
      if (grid[row]?.[column] !== 'G') continue;
      const around = grid.slice(Math.max(row - 1, 0), row + 2);
      if (around.some((marks) => marks.slice(Math.max(column - 1, 0), column + 2).includes('T'))) {
        continue;
      }
      grid[row][column] = 'T';
      place(index + 1);
      grid[row][column] = 'G';
    }
  };
  place(0);
  return [...tried]
    .map((text) => text.split('/'))
    .filter((rows) => checkSolution(level, rows).length === 0);
}
