import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fit } from '../src/kinds/fit/index.ts';
import { cutOf } from '../src/kinds/fit/test-support/levels.ts';
import { errorsOf, type Metrics } from '../src/kit/analysis.ts';
import { sharedPath } from './support/shared-folder.ts';

interface Board extends Metrics {
  id: string;
  rows: string[];
  targets: number[][];
  choices: number[];
  tilings: number | null;
}

const text = readFileSync(sharedPath('fit', 'corpus', 'walks.json'), 'utf8');
const { boards } = JSON.parse(text) as { boards: Board[] };

test('the corpus is whole', () => {
  expect(boards).toHaveLength(62);
});

test.each(boards)('$id gives the listed walk, metrics and count', (board) => {
  const level = fit.complete(cutOf(board.rows));
  const analysis = fit.analyse(level, { count: board.tilings !== null });
  expect(analysis.walk.map(({ target }) => target)).toEqual(board.targets);
  expect(analysis.walk.map(({ choices }) => choices)).toEqual(board.choices);
  for (const name of ['forcedShare', 'averageChoices', 'hardestStep', 'decisionLoad'] as const) {
    expect(analysis.metrics[name]).toBeCloseTo(board[name], 9);
  }
  if (board.tilings === null) expect(analysis.solutions.count).toBeGreaterThan(0);
  else expect(analysis.solutions).toMatchObject({ count: board.tilings, exact: true });
  expect(analysis.solution).toEqual(board.rows);
  expect(fit.checkSolution(level, board.rows)).toEqual([]);
  expect(errorsOf(analysis)).toEqual([]);
});
