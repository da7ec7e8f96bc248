import { expect, test } from 'vitest';
import { InputError } from '../../../kit/errors.ts';
import type { StackLevel } from '../level.ts';
import { Pattern } from './pattern.ts';
import { exploreQueues } from './queues.ts';
import { solve } from './solve.ts';

const queuesOf = (pattern: string) => [...new Pattern(pattern).queues()];

test.each([
  ['T, io', 1, 'TIO'],
  ['*', 7, 'I'],
  ['I,*p4', 840, 'IIOTS'],
  ['*!', 5040, 'IOTSZJL'],
  ['[LJI]p2,[^I]', 36, 'LJO'],
  ['[SZ]!T', 2, 'SZT'],
  ['SZ; [SZ]!\n[ST]Z # and no more\nTZ', 3, 'SZ'],
])('the pattern %s', (pattern, total, first) => {
  const queues = queuesOf(pattern);
  expect([queues.length, new Set(queues).size, queues[0]]).toEqual([total, total, first]);
});

test.each([
  [' , ', 'is empty'],
  ['I,Q', 'character 3 of the pattern, "Q" is not one of'],
  ['[IJ', 'never closed'],
  ['[II]', 'twice'],
  ['[^IOTSZJL]', 'no piece'],
  ['*p8', 'from 1 to 7'],
  ['[IJ]p', 'from 1 to 2'],
  ['*!,*!', 'more than 5,000,000 queues'],
  ['I'.repeat(65), 'at most 64'],
])('the pattern %s is refused', (pattern, message) => {
  expect(() => queuesOf(pattern)).toThrow(InputError);
  expect(() => queuesOf(pattern)).toThrow(message);
});

test.each<[StackLevel['goal'], boolean]>([
  [{ type: 'clear' }, true],
  [{ type: 'clear' }, false],
  [{ type: 'lines', lines: 3 }, false],
])('each queue gets the verdict that it has alone: %o, hold %s', (goal, hold) => {
  const field = ['XXXXX____X', 'XXXXX____X', 'XXXXX____X'];
  const level: StackLevel = { kind: 'stack', field, queue: '', hold, goal };
  const wins = (queue: string) => solve({ ...level, queue }).count > 0;
  const pattern = '[JS],[^OZ]p2,[TJ]';
  const solvable = queuesOf(pattern).filter(wins);
  const unsolvable = queuesOf(pattern).filter((queue) => !solvable.includes(queue));
  expect(Math.min(solvable.length, unsolvable.length)).toBeGreaterThan(0);
  const report = { solved: solvable.length, total: 80, solvable, unsolvable };
  expect(exploreQueues(level, pattern)).toEqual(report);
});
