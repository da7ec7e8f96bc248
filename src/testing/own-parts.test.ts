import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { advise } from '../core/playtest/advise.ts';
import { registryOf } from '../core/registry.ts';
import { kindOf } from '../core/studio-kind.ts';
import { compile, entryOf } from '../host/kinds/compile.ts';
import { gridKind, solverKind } from '../kit/index.ts';
import { refuseUnsoundSolver } from '../kit/solver-definition.ts';
import { describeKind } from './kind.ts';

const load = (path) => kindOf(runInThisContext(`(${compile(entryOf(path, '.'))})`));
const [crates, binairo] = ['examples/crates.js', 'examples/binairo'].map(load);
const corridor = (floor, crate) => ({
  kind: 'crates',
  floor: [floor],
  crates: [[0, crate]],
  porter: [0, 1],
});

describeKind(crates, { levels: [corridor('...o.', 2), corridor('o....', 2)] });

const tapped = gridKind({
  ...binairo.definition,
  draw: (board, valueAt) => board.cells.map((at) => ({ at, text: valueAt(at) ?? '<b>' })),
  tools: [
    'erase',
    {
      name: 'Suns',
      advice: 'Click a row.',
      use: ({ cells: [[row]] }, { grid }) => ({ grid: grid.with(row, '0.0.') }),
    },
  ],
  pens: [
    {
      name: 'Turn',
      advice: 'Tap a cell.',
      use: ({ cells: [cell] }, _board, valueAt) => ({
        marks: [{ cell, to: { 0: '1', 1: '?' }[valueAt(cell)] ?? '0' }],
      }),
    },
  ],
});
describeKind(tapped);

test("a grid kind's own drawing is also its picture, and its texts stay text", () => {
  const { svg } = tapped.pictureOf({ kind: 'binairo', grid: ['0.'] });
  expect([...svg.matchAll(/>([^<]+)</g)].map(([, text]) => text)).toEqual(['0', '&#60;b&#62;']);
});

test('a way that the solver found is not called the only one, and is walked move by move', () => {
  expect(crates.analyse(corridor('....o', 2))).toMatchObject({
    verdict: 'solvable',
    solution: ['right', 'right'],
    walk: [{ text: 'Push the crate right.', cells: [[0, 2]], choices: 2 }, { cells: [[0, 3]] }],
    rating: { length: 2 },
    findings: [],
  });
});

test.each([
  [{ solutions: [] }, 'none', 'no-solution'],
  [{ solutions: [], isAll: false }, 'unknown', 'undecided'],
  [{ solutions: [['right']], isAll: false }, 'solvable', 'undecided'],
  [{ solutions: [['right'], ['left', 'right', 'right']] }, 'multiple', 'several-solutions'],
  [{ solutions: [['left']] }, 'unique', 'unsound'],
])('the answer %j cannot ship where one solution is wanted', (answer, verdict, code) => {
  const kind = solverKind({
    ...crates.solver,
    allowsSeveral: false,
    solve: () => ({ ...answer, difficulty: 1 }),
  });
  expect(kind.analyse(corridor('...o', 2))).toMatchObject({
    verdict,
    findings: [{ code, severity: 'error' }],
  });
});

test('a level that opens solved cannot ship', () =>
  expect(crates.analyse(corridor('..o', 2)).findings).toMatchObject([{ code: 'already-solved' }]));

test.each([
  ['right', 'list of moves'],
  [['up'], 'Move 1 of the solution is not allowed'],
  [['left'], 'do not solve it'],
  [[{}], 'Move 1 of the solution cannot be made'],
  [['right', 'left'], 'solved before move 2'],
])('%j is no solution', (moves, cause) =>
  expect(crates.checkSolution(corridor('...o.', 2), moves)).toEqual([
    expect.stringContaining(cause),
  ]),
);

test('hints go on from any position, and name the move that lost it', () => {
  const level = { ...corridor('', 2), floor: ['....o', '..o..'] };
  const after = (...moves) => advise(registryOf([crates]), level, moves);
  expect(after('down')).toMatchObject({ is: 'move', answer: { move: 'up' } });
  expect(after('down', 'right', 'right', 'up', 'left', 'left', 'down')).toMatchObject({
    is: 'lost',
    moveIndex: 5,
  });
});

test('a move that changes its position in place spoils no earlier one', () => {
  const apply = (position) => (position.porter[1]--, position);
  const [kind, level] = [solverKind({ ...crates.solver, apply }), corridor('...o', 2)];
  const start = kind.start(level);
  expect([kind.apply(level, start, 'left').porter, start.porter]).toEqual([
    [0, 0],
    [0, 1],
  ]);
});

test.each([
  ['draw', '`tools` needs `draw`'],
  ['describeMove', '`apply` needs `describeMove`'],
  ['apply', 'needs `check` or `apply`'],
  ['goal', 'in "goal"'],
])('a definition with no %s is refused', (part, cause) => {
  const { [part]: _, ...rest } = crates.solver;
  expect(() => refuseUnsoundSolver(rest)).toThrow(cause);
});
