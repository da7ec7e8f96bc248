import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { advise } from '../core/playtest/advise.ts';
import { registryOf } from '../core/registry.ts';
import { kindOf } from '../core/studio-kind.ts';
import { compile, entryOf } from '../host/kinds/compile.ts';
import { count, gridKind, solverKind } from '../kit/index.ts';
import { refuseUnsoundGrid } from '../kit/rules/soundness.ts';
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

const digits = [...'123'];
const once = (name, linesOf) => ({
  ...{ name, sentence: `Each ${name} has each digit once.`, isPlain: true },
  constraints: (board) => linesOf(board).flatMap((line) => digits.map((it) => count(line, it, 1))),
});
const ringed = {
  ...{ name: 'ringed', label: 'Ringed', goal: 'Fill it.', size: { min: 3, max: 3, usual: 3 } },
  values: digits.map((letter) => ({ letter, name: letter })),
  tiles: digits.map((letter) => ({ letter, name: letter, gives: letter })),
  fields: { rings: [] },
  rules: [
    once('row', (board) => board.rows),
    once('column', (board) => board.columns),
    {
      ...{ name: 'Ring', sentence: 'A ring holds a 1.' },
      constraints: ({ level }) => level.rings.map((cell) => count([cell], '1', 1)),
    },
  ],
  example: { grid: ['12.', '...', '...'], rings: [[1, 1]] },
};
describeKind(gridKind(ringed));

test("a grid kind's own field is part of the puzzle, and of the walk", () => {
  const [kind, level] = [gridKind(ringed), { ...ringed.example, kind: 'ringed' }];
  const { verdict, rating, findings } = kind.analyse(level);
  expect([verdict, rating.tier, findings]).toEqual(['unique', 'easy', []]);
  expect(kind.gameFields).toContain('rings');
  expect(() => kind.formats[0].write(level)).toThrow('cannot hold "rings"');
  expect(kind.canonicalOf(level)).not.toBe(kind.canonicalOf({ ...level, rings: [[1, 2]] }));
  expect(kind.analyse({ kind: 'ringed', grid: level.grid }).verdict).toBe('multiple');
  expect(kind.analyse({ ...level, grid: ['...', '...', '...'] }).findings).toMatchObject([
    { code: 'several-solutions' },
  ]);
  expect(() => refuseUnsoundGrid({ ...ringed, fields: undefined })).toThrow('has "rings"');
});

test('with many values, a sentence says which one, and where', () => {
  const kind = gridKind(ringed);
  const { findings } = kind.analyse({ kind: 'ringed', grid: ['.2.', '...', '.2.'] });
  expect(findings[0].message).toBe(
    'This cannot hold: Each column has each digit once (2, in column 2).',
  );
});

const slipped = (changes) =>
  kindOf((kit) => kit.solverKind({ ...crates.solver, ...changes, name: 'slip' }));

test.each([
  [{ draw: ({ flor }) => flor.length }, 'In `draw`: Cannot read'],
  [{ draw: () => ({ art: [] }) }, '`draw` must give'],
  [{ draw: () => ({ width: 1, height: 1, art: [{ text: 'a', at: { r: 0 } }] }) }, '`at` is'],
  [{ describeMove: () => 'Push.' }, '`describeMove` must give'],
])('a slip in drawing or describing keeps a level from shipping (%#)', (changes, cause) => {
  const [kind, level] = [slipped(changes), { ...corridor('....o', 2), kind: 'slip' }];
  expect(kind.analyse(level).findings).toMatchObject([
    { code: 'kind-failed', message: expect.stringContaining(cause) },
  ]);
  expect(kind.sizeOf(level)).toBeTypeOf('string');
});

test('a solver that never ends runs out of its budget', () => {
  const kind = slipped({
    solve(_level, { checkpoint }) {
      for (;;) checkpoint();
    },
  });
  expect(kind.analyse({ ...corridor('....o', 2), kind: 'slip' }).verdict).toBe('unknown');
});

test("a solution's picture lists its moves", () =>
  expect(crates.pictureOf(corridor('....o', 2), ['right', 'right']).svg).toContain(
    '2. Push the crate right.',
  ));
