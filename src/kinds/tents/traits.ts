/** What makes two Tents levels the same, and what one asks of a player. */
import type { Step } from '../../kit/analysis.ts';
import type { Puzzle } from './board.ts';
import type { TentsLevel } from './level.ts';
import { techniques } from './techniques.ts';
import type { TentsAnalysis } from './types.ts';

export function puzzleOf({ kind, grid, rowClues, colClues }: TentsLevel): TentsLevel {
  return { kind, grid, rowClues, colClues };
}

const upsideDown = ({ grid, rowClues, colClues }: Puzzle): Puzzle => ({
  grid: grid.toReversed(),
  rowClues: rowClues.toReversed(),
  colClues,
});

const transposed = ({ grid, rowClues, colClues }: Puzzle): Puzzle => ({
  grid: colClues.map((_, column) => grid.map((row) => row[column]).join('')),
  rowClues: colClues,
  colClues: rowClues,
});

export function canonicalOf(level: TentsLevel): string {
  // The two reflections, taken in turn, pass through all eight symmetries.
  let puzzle: Puzzle = level;
  return Array.from({ length: 8 }, (_, index) => {
    puzzle = index % 2 === 0 ? upsideDown(puzzle) : transposed(puzzle);
    return JSON.stringify([puzzle.grid, puzzle.rowClues, puzzle.colClues]);
  }).sort()[0];
}

export function techniquesOf({ walk }: TentsAnalysis): string[] {
  const used = new Set(rulesOf(walk));
  return Object.values(techniques)
    .filter(({ id }) => used.has(id))
    .map(({ name }) => name);
}

function rulesOf(steps: readonly Step[]): string[] {
  return steps.flatMap(({ rule, branches = [] }) => [
    rule,
    ...branches.flatMap((branch) => rulesOf(branch.steps)),
  ]);
}
