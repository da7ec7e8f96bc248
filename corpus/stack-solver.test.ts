import { expect, test } from 'vitest';
import type { StackLevel } from '../src/kinds/stack/level.ts';
import { exploreQueues } from '../src/kinds/stack/solver/queues.ts';
import { solve } from '../src/kinds/stack/solver/solve.ts';
import { replaysToGoal } from '../src/kinds/stack/solver/test-support/brute-force.ts';
import { stackProblems } from './support/stack-problems.ts';

const problems = stackProblems('perfect-clear.tsv');
const setUps = stackProblems('percent.tsv');

function verdictOf(level: StackLevel) {
  const { solution, exact } = solve(level);
  if (!solution) return exact ? 'no' : 'undecided';
  return replaysToGoal(level, solution) ? 'yes' : 'does not replay';
}

test('the corpus is whole', () => {
  expect([problems.length, setUps.length]).toEqual([150, 16]);
});

test.each(problems)('the verdicts of $row.id', ({ row, level }) => {
  expect(verdictOf(level)).toBe(row.solvable);
  expect(verdictOf({ ...level, goal: { type: 'clear' } })).toBe(row.solvable);
  expect(verdictOf({ ...level, hold: !level.hold })).toBe(row.solvable_hold_flipped);
});

test.each(setUps)('the queues that solve $row.name', ({ row, level }) => {
  const { solved, total } = exploreQueues(level, row.pattern);
  expect([solved, total]).toEqual([Number(row.solved), Number(row.queues)]);
});
