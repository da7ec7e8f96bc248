import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stack } from '../src/kinds/stack/index.ts';
import type { StackLevel } from '../src/kinds/stack/level.ts';
import { sharedPath } from './support/shared-folder.ts';

const [header, ...rows] = readFileSync(sharedPath('stack', 'corpus', 'perfect-clear.tsv'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));
const problems = rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));

test('there are 150 problems', () => {
  expect(problems).toHaveLength(150);
});

test.each(problems)('$id is analysed as listed', ({ field, queue, hold, solvable, tags }) => {
  const level: StackLevel = {
    ...stack.blank(),
    field: field.split('/'),
    queue,
    hold: hold === 'on',
  };
  const { verdict, solution, walk, findings } = stack.analyse(level);
  const tagged = tags.split(',');
  const errors = findings.filter(({ severity }) => severity === 'error').map(({ code }) => code);
  expect(errors.includes('needs-hold')).toBe(tagged.includes('hold-would-solve'));
  expect(errors.length === 0).toBe(solvable === 'yes');
  if (solvable === 'no') {
    expect(verdict).toBe('none');
    return;
  }
  expect(stack.checkSolution(level, solution)).toEqual([]);
  const end = walk.reduce((state, { move }) => stack.apply(level, state, move), stack.start(level));
  expect(stack.isSolved(level, end)).toBe(true);
  const needs: string[] = walk.flatMap((step) => step.needs);
  expect(needs).toEqual(
    expect.arrayContaining(tagged.filter((tag) => tag === 'kick' || tag === 'hold')),
  );
  if (tagged.includes('plain')) expect(needs).toEqual([]);
});
