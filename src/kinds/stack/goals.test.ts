import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLevels } from '../../core/formats/read.ts';
import { writeLevels } from '../../core/formats/write.ts';
import { unattended } from '../../kit/control.ts';
import { registry } from '../index.ts';
import { stack } from './index.ts';
import { Session } from './interpreter/session.ts';
import { mostCountable } from './solver/count.ts';
import { exploreQueues } from './solver/queues.ts';
import { solve } from './solver/solve.ts';

const caseLevel = (name) =>
  readLevels(
    registry,
    readFileSync(new URL(`../../../fixtures/cases/${name}`, import.meta.url), 'utf8'),
  )[0].level;
const levelOf = (field, queue, goal, fields = {}) => ({
  kind: 'stack',
  field: field.split('/'),
  queue,
  hold: false,
  goal,
  ...fields,
});
const played = (level, ...keys) =>
  keys.reduce((state, each) => stack.apply(level, state, { keys: each }), stack.start(level));
const down = 'v'.repeat(22);
const double = levelOf('XX________/X___XXXXXX/XX_XXXXXXX', 'T', {
  type: 'spin',
  lines: 2,
  mini: false,
});

function solvedByHints(level) {
  let state = stack.start(level);
  for (let hint; (hint = stack.hint(level, state));) state = stack.apply(level, state, hint.move);
  return stack.isSolved(level, state);
}

test('a T-spin double is called one, and a T that is dropped flat is none', () => {
  const { walk, solution } = stack.analyse(double);
  expect(walk).toMatchObject([
    {
      name: 'T-spin double',
      text: expect.stringContaining('is a T-spin double, and clears rows 1 and 2'),
    },
  ]);
  expect(stack.checkSolution(double, solution)).toEqual([]);
  const open = { ...double, field: double.field.slice(1) };
  expect(stack.analyse(open).verdict).toBe('none');
  expect(stack.isSolved(open, played(open, '))<<V'))).toBe(false);
  expect(stack.checkSolution(open, 'T))<<Vs')).toEqual([
    expect.stringContaining('no T-spin double'),
  ]);
});

test('in play the route counts: a turn makes the spin, and a shift after it takes it away', () => {
  const mini = levelOf('X_________/___XXXXXXX', 'T', { type: 'spin', lines: 0, mini: true });
  expect(played(double, `)<<${down})V`).last).toEqual({ spin: 'regular', lines: 2 });
  expect(played(double, `)<<${down}V`).last).toEqual({ spin: null, lines: 1 });
  expect(played(mini, `${down}<<V`).last.spin).toBeNull();
});

test('a dig is not met while a grey cell is left, and only a dig tells grey from the rest', () => {
  const dig = levelOf('JJJJJJ____/X_XXXXXXXX', 'II', { type: 'dig' });
  expect(stack.isSolved(dig, played(dig, '>>>V'))).toBe(false);
  expect(stack.analyse(dig).walk).toHaveLength(2);
  const grey = { ...dig, field: dig.field.map((row) => row.replaceAll('J', 'X')) };
  expect(stack.canonicalOf(grey)).not.toBe(stack.canonicalOf(dig));
  const asClear = (level) => stack.canonicalOf({ ...level, goal: { type: 'clear' } });
  expect(asClear(grey)).toBe(asClear(dig));
});

test('with useAll, meeting the goal early loses', () => {
  const level = levelOf(
    'XXXXXX____',
    'IO',
    { type: 'lines', lines: 1 },
    { useAll: true, hold: true },
  );
  expect(stack.faultsOf(level, played(level, '>>>V'))).toMatchObject([{ name: 'Too Soon' }]);
  expect(stack.checkSolution(level, 'I>>>Vs')).toEqual([
    expect.stringContaining('1 piece unplayed'),
  ]);
  expect(stack.checkSolution(level, 'I>>>VsOVs')).toEqual([
    expect.stringContaining('after the goal is met'),
  ]);
  expect(stack.analyse(level).walk).toHaveLength(2);
});

test('the rules decide, and the checker holds a solution to them', () => {
  const [kicked, turned] = ['stack-kick-table.txt', 'stack-half-turn.txt'].map(caseLevel);
  const solves = (level, rules) => stack.analyse({ ...level, rules }).solution;
  expect([solves(kicked, {}), solves(kicked, { kicks: 'srs+' })].filter(Boolean)).toHaveLength(1);
  expect(solves(turned, {})).toBeNull();
  const script = solves(turned, { halfTurn: true });
  expect(stack.checkSolution(turned, script)).toEqual([expect.stringContaining('half turn')]);
  expect(stack.analyse(turned).findings[0].fixes).toMatchObject([{ label: 'Allow half turns' }]);
  expect(
    stack.checkSolution({ ...double, rules: { softDrop: false } }, solves(double, {})),
  ).toEqual([expect.stringContaining('soft drop')]);
});

test('rules that are spelt out as usual make no other puzzle', () => {
  const spelt = {
    ...double,
    useAll: false,
    rules: { kicks: 'srs', halfTurn: false, softDrop: true },
    goal: { type: 'spin', lines: 2 },
  };
  expect(stack.puzzleOf(spelt)).toEqual(stack.puzzleOf(double));
});

describe.each([
  ['tss', []],
  ['tsd', ['held']],
  ['tst', ['srs+']],
  ['mini', []],
  ['combo', ['srs+', 'half-turn']],
  ['dig', ['no-soft-drop']],
  ['lines', ['use-all', 'held']],
])('a generated %s level with the rules %j', (goal, rules) => {
  const level = stack.generate({ seed: 'goals', goal, rules });

  test('has no error, and hints solve it', () => {
    const { findings, solution, rating } = stack.analyse(level);
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect([stack.checkSolution(level, solution), rating.length > 0, solvedByHints(level)]).toEqual(
      [[], true, true],
    );
  });

  test.each(['ascii', 'fumen'])('is the same puzzle after %s', (format) => {
    const [{ level: read }] = readLevels(
      registry,
      writeLevels(registry, [{ ...level, title: 'rules: none' }], format).text,
    );
    expect([stack.puzzleOf(read), read.title]).toEqual([stack.puzzleOf(level), 'rules: none']);
  });

  test('has a test plan that the protocol passes, and that ends as the walk does', () => {
    const lines = writeLevels(registry, [level], 'testplan').text.split('\n');
    const session = new Session();
    const replies = lines
      .filter((line) => line.startsWith('> '))
      .map((line) => session.feed(line.slice(2)));
    expect(replies.flatMap(({ errors }) => errors)).toEqual([]);
    const end = played(level, ...stack.analyse(level).walk.map(({ move }) => move.keys));
    expect(session.view().lines).toBe(end.lines);
    if (level.goal.type === 'spin') expect(lines).toContain(goal === 'mini' ? 'mini' : 'regular');
  });
});

describe('an intended solution', () => {
  const level = { ...double, queue: 'TO', hold: true, mustBeUnique: true };

  test('has each other solution as an error, and every fix keeps it', () => {
    const { findings, solution } = stack.analyse(level);
    const others = findings.filter(({ code }) => code === 'other-solution');
    expect(others).toHaveLength(5);
    expect(others[0]).toMatchObject({
      severity: 'error',
      message: expect.stringContaining('puts the O into'),
    });
    const offers = stack.tasks['make-unique'].run(
      { ...level, intendedSolution: solution },
      null,
      unattended,
    );
    expect(offers.map(({ label }) => label)).toContain('Turn hold off');
    for (const { label, patch, rating } of offers) {
      const fixed = stack.analyse({ ...level, ...patch });
      expect([fixed.solution, fixed.rating, fixed.verdict === 'unique'], label).toEqual([
        solution,
        rating,
        !label.includes('leaves'),
      ]);
    }
  });

  test('leads the walk and the hints, and leaves the rating alone', () => {
    const free = { ...level, mustBeUnique: false };
    const { solutions } = stack.tasks.solutions.run(free, { limit: 50 }, unattended);
    const { script, steps } = solutions.at(-1);
    const intending = { ...free, intendedSolution: script };
    expect(stack.analyse(intending)).toMatchObject({
      solution: script,
      rating: stack.analyse(free).rating,
    });
    expect(stack.hint(intending, stack.start(intending)).move).toEqual(steps[0].move);
    expect(solutions).toHaveLength(stack.analyse(free).solutions.count);
  });

  test('that no longer holds is an error, with a way out', () => {
    const [broken] = stack.analyse({ ...double, intendedSolution: 'TVs' }).findings;
    expect(broken).toMatchObject({
      code: 'intended-broken',
      fixes: [{ label: 'Intend the solution shown' }, { label: 'Forget it' }],
    });
  });

  test('or a shipped one decides a level that the budget does not', () => {
    const hard = caseLevel('stack-undecided.json');
    const { solution } = stack.analyse(hard);
    expect(stack.analyse(hard, { budget: 10 }).verdict).toBe('unknown');
    expect(stack.analyse(hard, { budget: 10, known: solution })).toMatchObject({
      verdict: 'solvable',
      solution,
    });
    expect(stack.analyse({ ...hard, intendedSolution: solution }, { budget: 0 }).solution).toBe(
      solution,
    );
  });
});

test('the walk numbers rows as they are at the start', () => {
  const { walk } = stack.analyse(levelOf('XXXXXX____/XXXXXX____', 'II', { type: 'clear' }));
  expect(walk.map(({ text }) => text.match(/row \d/g).join())).toEqual([
    'row 1,row 1',
    'row 2,row 2',
  ]);
});

test('the explorer counts each queue as an analysis does, and can list only those with one solution', () => {
  const level = levelOf(
    'XXXXXX____/XXXXXX____/XXXXXX____',
    '',
    { type: 'clear', lines: 3 },
    { hold: true, held: 'J' },
  );
  const { solvable, counts } = exploreQueues(level, '*p3', unattended, 'all');
  expect(counts).toEqual(solvable.map((queue) => stack.analyse({ ...level, queue }).solutions));
  const single = solvable.filter((_, index) => counts[index].count === 1);
  expect(single.length).toBeGreaterThan(0);
  expect(exploreQueues(level, '*p3', unattended, 'single').solvable).toEqual(single);
});

test('a count without end stops at its bound', () => {
  const level = { ...caseLevel('stack-endless-count.json'), goal: { type: 'lines', lines: 1 } };
  expect(solve(level, { stopAt: Infinity, budget: Infinity })).toMatchObject({
    count: mostCountable,
    exact: false,
  });
});
