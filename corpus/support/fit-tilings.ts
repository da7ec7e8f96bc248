import { readFileSync } from 'node:fs';
import type { TilingProblem } from '../../src/kinds/fit/solver/problem.ts';
import { problemOfCut } from '../../src/kinds/fit/solver/test-support/problems.ts';
import { sharedPath } from './shared-folder.ts';

export interface KnownCount {
  id: string;
  problem: TilingProblem;
  count: number;
  upToSymmetry?: number;
}

interface Classics {
  shapes: Record<string, string[]>;
  cases: {
    id: string;
    board: string[];
    pieces: Record<string, number | 'any'>;
    raw: number;
    upToSymmetry: number;
  }[];
}

const read = (file: string): unknown =>
  JSON.parse(readFileSync(sharedPath('fit', 'corpus', file), 'utf8'));

export function classicCounts(): KnownCount[] {
  const { shapes, cases } = read('classics.json') as Classics;
  return cases.map(({ id, board, pieces, raw, upToSymmetry }) => {
    const supply = Object.entries(pieces).flatMap(([name, copies]) =>
      Array<string[]>(copies === 'any' ? 1 : copies).fill(shapes[name]),
    );
    const isUnlimited = Object.values(pieces).includes('any');
    const problem = { outline: board, shapes: supply, turns: 8, isUnlimited };
    return { id, problem, count: raw, upToSymmetry };
  });
}

/** The boards that have a listed count. */
export function cutCounts(file: 'walks.json' | 'bench.json'): KnownCount[] {
  const { boards } = read(file) as {
    boards: { id: string; rows: string[]; tilings: number | null }[];
  };
  return boards.flatMap(({ id, rows, tilings }) =>
    tilings === null ? [] : [{ id, problem: problemOfCut(rows), count: tilings }],
  );
}
