import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { readLevels } from '../core/formats/read.ts';
import { unattended } from '../kit/control.ts';
import { count, gridKind } from '../kit/index.ts';
import { describeKind } from '../testing/kind.ts';
import { kinds, registry } from './index.ts';

const { akari, starbattle, nonogram } = kinds;
const columnsOf = (rows) => [...rows[0]].map((_, at) => rows.map((row) => row[at]).join(''));
const starsIn = (text) => text.split('*').length - 1;

describeKind(akari, {
  isSolution({ grid }, rows) {
    const board = grid.map((row, y) =>
      [...row].map((tile, x) => (tile === '.' ? rows[y][x] : '#')).join(''),
    );
    const seen = (line, at) =>
      starsIn(line.slice(0, at).replace(/.*#/, '') + line.slice(at + 1).replace(/#.*/, ''));
    return grid.every((row, y) =>
      [...row].every((tile, x) => {
        const beside = [
          board[y - 1]?.[x],
          board[y + 1]?.[x],
          board[y][x - 1],
          board[y][x + 1],
        ].join('');
        if (tile !== '.')
          return rows[y][x] === '.' && (tile === '#' || starsIn(beside) === Number(tile));
        return (rows[y][x] === '*') === (seen(board[y], x) + seen(columnsOf(board)[x], y) === 0);
      }),
    );
  },
});

describeKind(starbattle, {
  isSolution({ stars, regions }, rows) {
    const inRegion = (label) =>
      [...rows.join('')].filter((_, at) => regions.join('')[at] === label).join('');
    const touch = new RegExp(`\\*(.{${rows[0].length - 1},${rows[0].length + 1}})?\\*`);
    return (
      !touch.test(rows.join('|')) &&
      [...rows, ...columnsOf(rows), ...[...regions.join('')].map(inRegion)].every(
        (it) => starsIn(it) === stars,
      )
    );
  },
});

describeKind(nonogram, {
  levels: [
    { rowClues: Array(4).fill([1]), colClues: Array(4).fill([1]) },
    { rowClues: [[1, 1], [1], null, [2]], colClues: [[1], [1, 1], [2], null, [1]] },
  ],
  isSolution: ({ rowClues, colClues }, rows) =>
    [...rows, ...columnsOf(rows)].every((line, at) => {
      const clue = [...rowClues, ...colClues][at];
      return !clue || String(clue) === String((line.match(/\*+/g) ?? []).map((run) => run.length));
    }),
});

// Cells with more than two values take another path through the solver, the walk and play.
const digits = [...'1234'];
const latin = gridKind({
  ...{ name: 'latin', label: 'Latin Square', goal: 'Fill in the digits.', isTurnable: true },
  values: digits.map((letter) => ({ letter, name: letter, art: [{ text: letter }] })),
  tiles: digits.map((letter) => ({ letter, name: letter, gives: letter })),
  size: { min: 4, max: 4, usual: 4 },
  rules: [
    {
      name: 'Once',
      sentence: 'No line has a digit twice.',
      constraints: ({ rows, columns }) =>
        [...rows, ...columns].flatMap((cells) =>
          digits.map((digit) => count(cells, digit, { most: 1 })),
        ),
    },
  ],
  example: { grid: ['12..', '2...', '....', '...3'] },
});
describeKind(latin);

test('a value is ruled out of an open cell, and let in again by one move', () => {
  const level = { kind: 'latin', ...latin.definition.example };
  const marked = (state, cell, ...all) =>
    latin.apply(level, state, { marks: all.map((to) => ({ cell, to })) });
  const struck = marked(latin.start(level), [2, 2], '!1', '!4');
  expect(struck.ruledOut).toEqual({ '2,2': '14' });
  expect(marked(struck, [2, 2], '?', '!4').ruledOut).toEqual({ '2,2': '4' });
  for (const same of [marked(struck, [2, 2], '!1'), marked(struck, [0, 0], '!2')])
    expect(same).toBe(struck);
});

describe.each([akari, starbattle, nonogram])('$label', (kind) => {
  const level = kind.generate({ seed: 'a', size: { width: 9, height: 9 } });
  const { walk } = kind.analyse(level);

  test('the checker refuses a step that comes too early, and one that is wrong', () => {
    const last = walk.findLast(({ grounds }) => grounds.length > 0);
    expect(kind.checkWalk(level, [last, ...walk])).toEqual([expect.stringContaining('Step 1 ')]);
    const marks = walk[0].move.marks.map(({ cell, to }) => ({ cell, to: to === '*' ? '.' : '*' }));
    expect(kind.checkWalk(level, walk.with(0, { ...walk[0], move: { marks } }))).toEqual([
      expect.stringContaining('Step 1 '),
    ]);
  });

  test('after a mistake, only that mark is taken back', () => {
    const cells = walk.flatMap(({ move }) => move.marks);
    const [right, wrong] = [
      cells.find(({ to }) => to === '*'),
      { ...cells.findLast(({ to }) => to === '.'), to: '*' },
    ];
    const state = kind.apply(level, kind.start(level), { marks: [right, wrong] });
    expect([kind.outlookOf(level, state), kind.mistakesOf(level, state).cells]).toEqual([
      'lost',
      [wrong.cell],
    ]);
  });

  test('a completed level keeps what is locked, and meets its brief', () => {
    const locks = [0, 1, 2].flatMap((row) => [0, 1, 2, 3].map((column) => `cell ${row},${column}`));
    const made = kind.generate({ from: { ...level, locks }, needs: 'Short Trial', seed: 'b' });
    const cornerOf = (it) =>
      (it.grid ?? it.regions ?? it.editor.picture).slice(0, 3).map((row) => row.slice(0, 4));
    expect(cornerOf(made)).toEqual(cornerOf(level));
    expect(kind.techniquesOf(kind.analyse(made), made)).toContain('Short Trial');
  });
});

test.each([
  [{ kind: 'akari', grid: ['...', '.#.', '...'] }, 'make-unique'],
  [{ kind: 'akari', grid: ['.3.', '...', '.3.'] }, 'make-solvable'],
  [{ kind: 'starbattle', stars: 1, regions: ['AAAB', 'CABB', 'CCDB', 'CDDD'] }, 'make-unique'],
  [{ kind: 'nonogram', rowClues: [[1], [1]], colClues: [[1], [1]] }, 'make-unique'],
])('each fix of %j does what it says', (level, task) => {
  const kind = registry.kindNamed(level.kind);
  expect(kind.analyse(level).findings.flatMap(({ fixes }) => fixes)).toMatchObject([
    { offers: task },
  ]);
  const offers = kind.tasks[task].run(level, undefined, unattended);
  expect(offers.length).toBeGreaterThan(0);
  for (const { label, patch, rating } of offers) {
    const after = kind.analyse({ ...level, ...patch });
    expect([after.solutions.count, after.rating]).toEqual([
      Number(/leaves (\d+)/.exec(label)?.[1] ?? 1),
      rating,
    ]);
  }
});

test('a conflict names the clues at odds, and no others', () => {
  const [{ message }] = akari.analyse({
    kind: 'akari',
    grid: ['2.0..', '.....', '....1'],
  }).findings;
  expect(message.match(/row \d, column \d/g)).toEqual(['row 1, column 1', 'row 1, column 3']);
});

test('too few regions are seen at once, where a search would not end', () => {
  const regions = Array.from({ length: 20 }, (_, row) =>
    String.fromCharCode(65 + Math.max(row, 1)).repeat(20),
  );
  expect(
    starbattle.analyse({ kind: 'starbattle', stars: 4, regions }, { budget: 1 }),
  ).toMatchObject({ verdict: 'none', findings: [{ code: 'totals-differ' }] });
});

test.each([
  ['Light text\n\nAkari\n. . x\n- 2 .', { grid: ['..#', '.2.'] }],
  ['# Dusk\nakari,,\n,,#\n,2,', { title: 'Dusk', grid: ['..#', '.2.'] }],
  ['akari,,,\n.,.,#,\n.,2,.,\n,,,', { grid: ['..#', '.2.'] }],
  ['akari\n#..\n.2.', { grid: ['#..', '.2.'] }],
  ['Star Battle 1\n1 1 10\n2 2 10\n2 2 10', { stars: 1, regions: ['AAB', 'CCB', 'CCB'] }],
  ['nonogram\n#.#\n...', { rowClues: [[1, 1], []], colClues: [[1], [], [1]] }],
  [
    'nonogram\nRows:\n1,1\n0\n\nColumns:\n1\n0\n?',
    { rowClues: [[1, 1], []], colClues: [[1], [], null] },
  ],
  ['See https://puzz.link/p?lightup/3/2/h.gcg, or not.', { grid: ['..#', '.2.'] }],
])('%j is read', (text, level) => expect(readLevels(registry, text)).toMatchObject([{ level }]));

test.each([
  ['akari\n..#\n.2', 'This row has 2 cells'],
  ['akari\n..#\n.7.', 'cannot be "7"'],
  ['starbattle\nAB\nAB', '"starbattle STARS"'],
  ['https://puzz.link/p?akari/9/9/h.', 'cut short'],
])('%j is refused', (text, cause) =>
  expect(readLevels(registry, text)).toMatchObject([{ error: expect.stringContaining(cause) }]),
);

test.each([akari, starbattle])(
  "puzz.link's own code writes the same link for $label",
  async (kind) => {
    const { Puzzle } = createRequire(import.meta.url)('pzpr');
    const { text } = kind.formats[1].write(
      kind.generate({ seed: 'a', size: { width: 9, height: 9 } }),
    );
    const puzzle = await new Promise((resolve) => new Puzzle().open(text, resolve));
    expect(puzzle.getURL().replace(/.*\?\w+/, '')).toBe(text.replace(/.*\?\w+/, ''));
  },
);

// The published pzpr is older than its Nonogram, so this link was worked out by hand.
test("a Nonogram's link has its numbers from the board outwards", () => {
  const level = { kind: 'nonogram', rowClues: [[1, 2], []], colClues: [[1], [], [1], [1]] };
  expect(nonogram.formats[1].write(level).text).toBe('https://puzz.link/p?nonogram/4/2/1g1121h');
});
