import { expect, test } from 'vitest';
import { InputError } from '../../kit/errors.ts';
import { stack } from './index.ts';
import type { StackLevel } from './level.ts';

const levelOf = (field: string, queue: string, rest: Partial<StackLevel> = {}): StackLevel => ({
  ...stack.blank(),
  field: field.split('/'),
  queue,
  ...rest,
});
const codesOf = (level: StackLevel) => stack.analyse(level).findings.map(({ code }) => code);

test('a step says where its piece goes, what it needs and what it clears', () => {
  const { verdict, walk } = stack.analyse(levelOf('XXXX__XXXX/XXXXX__XXX', 'SZ'));
  expect(verdict).toBe('unique');
  expect(walk).toMatchObject([
    {
      name: 'Z piece',
      needs: ['hold', 'kick'],
      text: 'Hold the S, then put the Z into columns 5 to 7 of rows 1 and 2, with a kick. That clears rows 1 and 2.',
    },
  ]);
});

test('choices are the placements that leave the goal in reach', () => {
  const { walk, solutions } = stack.analyse(levelOf('XXXXXX____/XXXXXX____', 'OO'));
  expect(walk.map(({ choices }) => choices)).toEqual([3, 1]);
  expect(solutions).toEqual({ count: 1, exact: true });
});

test('a full starting row is a warning, and the solution replays', () => {
  const level = levelOf('XXXXXXXXXX/XXXXXX____', 'I');
  const { findings, solution } = stack.analyse(level);
  expect(findings).toMatchObject([{ code: 'full-row', severity: 'warning', rows: [20] }]);
  expect(stack.checkSolution(level, solution)).toEqual([]);
});

test.each([
  ['empty-queue', levelOf('XXXXXX____', '')],
  ['too-few-pieces', levelOf('XXXXXX____/XXXXXX____', 'O')],
  ['cell-count', levelOf('XXXXXX____', 'IO', { goal: { type: 'clear', lines: 2 } })],
  ['needs-hold', levelOf('XXXXXX____', 'OI', { hold: false })],
  ['full-row', levelOf('XXXXXXXXXX/XXXXXX____', 'I', { goal: { type: 'clear', lines: 2 } })],
  ['pieces-left-over', levelOf('XXXXXX____', 'IOT')],
  [
    'blocked-spawn',
    levelOf(`____X_____/${'__________/'.repeat(19)}XXXXXX____`, 'I', {
      goal: { type: 'lines', lines: 1 },
    }),
  ],
])('%s has a fix that mends it', (code, level) => {
  const fix = stack.analyse(level).findings.find((found) => found.code === code)?.fixes[0];
  const mended = stack.analyse({ ...level, ...(fix && 'patch' in fix && fix.patch) });
  expect(fix).toBeDefined();
  expect(mended.solution).not.toBeNull();
  expect(mended.findings.map((found) => found.code)).not.toContain(code);
});

test('other causes are named', () => {
  expect(codesOf(stack.blank())).toEqual(['empty-queue']);
  expect(codesOf(levelOf('XXXXX_____', 'IOT'))).toEqual(['cell-count']);
  expect(codesOf(levelOf('_XXXXXX___', 'I'))).toEqual(['sealed-pocket']);
  expect(codesOf(levelOf('XXXXXX____', 'O'))).toEqual(['no-solution']);
  expect(codesOf(levelOf('XXXXXX____/____XXXXXX', 'OO'))).toEqual(['no-solution', 'sealed-pocket']);
});

test('a pocket that a line clear opens is no fault', () => {
  expect(codesOf(levelOf('XXXXXX____/____XXXXXX', 'II'))).toEqual([]);
});

test('a search that is cut short is undecided', () => {
  const analysis = stack.analyse({ ...stack.blank(), queue: 'IOTSZJLIOTS' }, { budget: 1 });
  expect(analysis).toMatchObject({ verdict: 'unknown', findings: [{ code: 'undecided' }] });
});

test('the count is capped unless all are asked for, and several solutions are no error', () => {
  const level = levelOf('XXXXXXXXX_', 'OOSJ', { hold: false, goal: { type: 'lines', lines: 1 } });
  const capped = stack.analyse(level);
  expect(capped).toMatchObject({
    verdict: 'multiple',
    summary: expect.stringContaining('at least'),
  });
  expect(capped.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  const { solutions } = stack.analyse(level, { count: true });
  expect(solutions.exact).toBe(true);
  expect(solutions.count).toBeGreaterThan(capped.solutions.count);
});

test('the answer comes in stages', () => {
  const stages: string[] = [];
  stack.analyse(levelOf('XXXXXX____', 'I'), {
    onPhase: (known) => stages.push(known.verdict ?? Object.keys(known)[0]),
  });
  expect(stages).toEqual(['findings', 'solvable', 'solution', 'unique']);
});

test('a level that breaks the schema is refused', () => {
  expect(() => stack.analyse(levelOf('XXX', 'I'))).toThrow(InputError);
});

test("a fix keeps a studio's own fields of the goal and the rules", () => {
  const patchesOf = (level: StackLevel) =>
    stack.analyse(level).findings.flatMap(({ fixes }) => fixes.map((fix) => fix.patch));
  const goal = { type: 'clear', lines: 2, badge: 'gold' } as const;
  expect(patchesOf(levelOf('XXXXXX____', 'I', { goal }))).toContainEqual({
    goal: { type: 'clear', badge: 'gold' },
  });
  const rules = { softDrop: false, gravity: 2 };
  const roofed = levelOf('XX________/________XX', 'II', {
    rules,
    goal: { type: 'lines', lines: 1 },
  });
  expect(patchesOf(roofed)).toContainEqual({
    rules: { gravity: 2 },
  });
});
