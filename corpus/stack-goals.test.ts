import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stack } from '../src/kinds/stack/index.ts';
import { exploreQueues } from '../src/kinds/stack/solver/queues.ts';
import { sharedPath } from './support/shared-folder.ts';
import { stackProblems } from './support/stack-problems.ts';

/** A yes must be borne out by the checker, and by playing the walk. */
function answerTo(level) {
  const { verdict, solution, walk } = stack.analyse(level, { skipCount: true });
  if (!solution) return verdict === 'none' ? 'no' : verdict;
  const end = walk.reduce((state, { move }) => stack.apply(level, state, move), stack.start(level));
  return (
    stack.checkSolution(level, solution).at(0) ??
    (stack.isSolved(level, end) ? 'yes' : 'the walk fails')
  );
}

const spins = {
  tss: [1, false],
  tsd: [2, false],
  tst: [3, false],
  mini_single: [1, true],
  mini_double: [2, true],
};

test.each(stackProblems('spins.tsv'))('the spins of $row.id', ({ row, level }) => {
  for (const [name, [lines, mini]] of Object.entries(spins)) {
    expect(answerTo({ ...level, goal: { type: 'spin', lines, mini } }), name).toBe(row[name]);
  }
});

test.each(stackProblems('rules.tsv'))(
  '$row.field with $row.queue under each set of rules',
  ({ row, level }) => {
    const under = (rules) => answerTo({ ...level, goal: { type: 'clear' }, rules });
    expect([{}, { kicks: 'srs+' }, { kicks: 'srs+', halfTurn: true }].map(under)).toEqual([
      row.srs,
      row.srs_plus,
      row.srs_plus_half_turn,
    ]);
  },
);

test('with no soft drop, verdicts and queues are those of hard drops', () => {
  const rules = { softDrop: false };
  for (const { row, level } of stackProblems('perfect-clear.tsv')) {
    expect(answerTo({ ...level, rules }), row.id).toBe(row.solvable_hard_drop);
  }
  for (const { row, level } of stackProblems('percent.tsv').filter(
    ({ row }) => row.solved_hard_drop !== '-',
  )) {
    expect(exploreQueues({ ...level, rules }, row.pattern).solved, row.name).toBe(
      Number(row.solved_hard_drop),
    );
  }
});

test('every dig is solved', () => {
  const digs = readFileSync(sharedPath('stack', 'corpus', 'digs.jsonl'), 'utf8')
    .trim()
    .split('\n');
  expect(digs.map((line) => answerTo(JSON.parse(line)))).toEqual(Array(30).fill('yes'));
});
