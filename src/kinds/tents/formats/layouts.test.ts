import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLevels } from '../../../core/formats/read.ts';
import { registry } from '../../index.ts';
import { tents } from '../index.ts';

const caseText = (name) =>
  readFileSync(new URL(`../../../../fixtures/cases/${name}`, import.meta.url), 'utf8');
const read = (text) => readLevels(registry, text);
const [{ level: five }] = read('5x5:cacabj,1,1,1,1,1,3,0,1,1,0');

test.each([
  'tents-dots-clues-right.txt',
  'tents-clues-top-left.txt',
  'tents-clues-first.txt',
  'tents-spreadsheet.csv',
  'tents-task-string.txt',
  'tents-pzprv3-link.txt',
])('%s is the level', (name) => {
  expect(read(caseText(name)).map(({ level, error }) => level ?? error)).toEqual([five]);
});

test('blank cells are empty cells', () => {
  expect(read(caseText('tents-blank-cells.csv')).map(({ level }) => level)).toEqual([
    {
      kind: 'tents',
      grid: ['RXXX', 'XXXX', 'XXXR', 'XXXX'],
      rowClues: [1, 0, 1, 0],
      colClues: [0, 1, 1, 0],
    },
  ]);
});

const puzzles = [
  [5, 5],
  [7, 5],
  [6, 9],
  [12, 12],
  [28, 24],
].map(([width, height]) => {
  const { kind, grid, rowClues, colClues } = tents.generate({
    seed: 'layouts',
    size: { width, height },
  });
  return { kind, grid, rowClues, colClues };
});

const places = {
  'right, below': (rows, across, down) => [...rows.map((row, y) => [...row, down[y]]), across],
  'right, above': (rows, across, down) => [across, ...rows.map((row, y) => [...row, down[y]])],
  'left, above': (rows, across, down, corner) => [
    [corner, ...across],
    ...rows.map((row, y) => [down[y], ...row]),
  ],
  'left, below': (rows, across, down, corner) => [
    ...rows.map((row, y) => [down[y], ...row]),
    [corner, ...across],
  ],
  'lines first': (rows, across, down) => [across, down, ...rows],
  'lines last': (rows, across, down) => [...rows, down, across],
  'named lines': (rows, across, down) => [['rows:', ...down], ['cols:', ...across], ...rows],
};
const cellsOf = ({ grid }, tree, empty) =>
  grid.map((row) => [...row].map((cell) => (cell === 'R' ? tree : empty)));

describe.each(Object.entries(places))('with the clues %s', (_, place) => {
  test.each([
    ['T', '.', ' '],
    ['t', '-', ' '],
    ['x', '_', '\t'],
    ['A', '', ','],
    ['T', '', '\t'],
    ['R', 'X', ';'],
    ['T', 'x', ' '],
    ['#', '.', ' '],
    ['1', '0', ' '],
    ['🌲', '.', ' '],
  ])('a tree %j, an empty cell %j and a gap %j', (tree, empty, gap) => {
    for (const level of puzzles) {
      const table = place(cellsOf(level, tree, empty), level.colClues, level.rowClues, '');
      const text = table.map((row) => row.join(gap)).join('\n');
      const size = `${level.colClues.length} ${level.rowClues.length}`;
      for (const whole of [
        text,
        `${size}\n${text}\n`,
        `Quiet woods\n${size}\n\n${text}\n\n${text}`,
      ]) {
        const found = read(whole).map(
          ({ level: { title: _, ...own } = {}, error }) => error ?? own,
        );
        expect(found, whole).toEqual(whole.startsWith('Q') ? [level, level] : [level]);
      }
    }
  });

  test('rows with no gaps between their cells', () => {
    for (const level of puzzles) {
      const rows = cellsOf(level, 'T', '.').map((row) => [row.join('')]);
      const text = place(rows, level.colClues, level.rowClues, '').map((row) => row.join(' '));
      for (const gap of ['\n', '\n\n'])
        expect(read(text.join(gap)), text.join(gap)).toMatchObject([{ level }]);
    }
  });

  test('a slip in any line is never read as a level', () => {
    const [level] = puzzles;
    const lines = place(cellsOf(level, 'T', '.'), level.colClues, level.rowClues, '').map((row) =>
      row.join(' '),
    );
    const slips = [
      (line) => line.replace('. ', ''),
      (line) => line.replace('.', 'T'),
      (line) => line.replace('1', '2'),
      (line) => line.replace('.', '#N/A'),
    ];
    lines.forEach((line, at) => {
      for (const slipped of slips.map((slip) => slip(line)).filter((each) => each !== line)) {
        const text = lines.with(at, slipped).join('\n');
        expect(
          read(text).filter((reading) => reading.level),
          text,
        ).toEqual([]);
      }
    });
  });
});

test('a header row and an index column are left out', () => {
  const level = puzzles[1];
  const table = places['right, below'](
    cellsOf(level, 'T', ''),
    level.colClues.map((clue) => `${clue}.0`),
    level.rowClues,
  );
  for (const header of [table[0].map((_, at) => at), [...'ABCDEFGH']]) {
    const text = [['', ...header], ...table.map((row, at) => [at, ...row])].join('\n');
    expect(read(text), text).toMatchObject([{ level }]);
  }
});

test('spaces can be the empty cells', () => {
  expect(read('  1 1 1 1 1\n3       T\n0 T       T\n1   T     T\n1\n0')).toMatchObject([
    { level: five },
  ]);
});

test('a solution in the grid is left out, with a note', () => {
  const rows = tents
    .analyse(five)
    .solution.map(
      (row, y) =>
        `${row.replaceAll('T', 'A').replaceAll('R', 'T').replace(/[XG]/g, '.')} ${five.rowClues[y]}`,
    );
  expect(read(`${rows.join('\n')}\n1 1 1 1 1`)).toMatchObject([
    { level: five, notes: [expect.stringContaining('solution')] },
  ]);
});

test('of two readings the one with a solution is taken, and otherwise both are named', () => {
  expect(read(caseText('tents-clues-first.txt'))[0].notes).toEqual([
    expect.stringContaining('no other reading has a solution'),
  ]);
  const [{ error, options }] = read('1 0 0\n0 1 0\n...\n.T.\n...');
  expect(error).toContain(
    'column clues on line 1 and the row clues on line 2 or with the column clues on line 2',
  );
  expect(options.map(({ level }) => level.colClues)).toEqual([
    [1, 0, 0],
    [0, 1, 0],
  ]);
});

test('totals that differ are named, with what is expected', () => {
  const [{ error }] = read(caseText('tents-dots-clues-right.txt').replace('T. 3', 'T. 2'));
  expect(error).toContain(
    'The grid has 5 trees, but its row clues add up to 4 and its column clues to 5. A Tents grid is',
  );
});

test('an oblong ID needs no size', () => {
  for (const level of puzzles) {
    const { text } = tents.formats.find(({ name }) => name === 'tatham').write(level);
    expect(read(text.split(':')[1])).toMatchObject([{ level }]);
  }
});

const sheetOf = (level, tree = 'T', empty = '.') =>
  places['left, above'](cellsOf(level, tree, empty), level.colClues, level.rowClues, '').join('\n');

test.each(['# P1', 'P1', '# 6x6', '#1', '7x5,,,,,,,', 'Woods,,,'])(
  '%j may stand above a sheet',
  (line) => {
    for (const signs of [
      ['T', '.'],
      ['1', '0'],
      ['T', 'G'],
      ['B', ''],
    ]) {
      expect(read(`${line}\n${sheetOf(puzzles[1], ...signs)}`)).toMatchObject([
        { level: puzzles[1] },
      ]);
    }
  },
);

test.each(['', ',,,,,\n', 'Next one\n', '---\n'])('%j may part the puzzles of one sheet', (gap) => {
  const levels = puzzles.slice(0, 3);
  expect(read(levels.map((level) => `${sheetOf(level)}\n`).join(gap))).toMatchObject(
    levels.map((level) => ({ level })),
  );
});

test('a blank first column is kept when the clues have lines of their own', () => {
  const text =
    ',,,,,\n,,,,,\n,,,,,T\n,,,T,,\n,T,T,,,T\n,,T,,T,\nrows:,0,1,1,2,1,2\ncols:,0,2,0,2,0,3';
  expect(read(text)).toMatchObject([
    { level: { grid: ['XXXXXX', 'XXXXXX', 'XXXXXR', 'XXXRXX', 'XRRXXR', 'XXRXRX'] } },
  ]);
});

test.each([
  ['B', '.'],
  ['1', '0'],
  ['T', 'O'],
])('a sheet of %j and %j with a slip is no level of any kind', (tree, empty) => {
  const rows = sheetOf(puzzles[1], tree, empty).split('\n');
  const slips = [
    rows.with(2, `${rows[2]},${empty}`),
    rows.with(2, rows[2].replace(`,${empty}`, `,${tree}`)),
    rows.with(0, rows[0].slice(0, -2)),
  ];
  for (const slipped of slips)
    expect(
      read(slipped.join('\n')).filter(({ level }) => level),
      slipped.join('\n'),
    ).toEqual([]);
});

test('a stray cell is named, with its line', () => {
  expect(read(sheetOf(five).replace('1,.,T', '1,q,T'))).toMatchObject([
    { line: 4, error: expect.stringContaining('"q" is neither') },
  ]);
});
