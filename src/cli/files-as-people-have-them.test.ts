import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { readLevels } from '../core/formats/read.ts';
import { scratchFolder } from '../host/test-support/fixtures.ts';
import { registry } from '../kinds/index.ts';
import { levelproof } from './test-support/levelproof.ts';

const pathOf = (name) => join(import.meta.dirname, '../../fixtures/cases', name);
const levelsIn = (text) => readLevels(registry, text).map(({ level, error }) => level ?? error);
const levelsOf = (name) => levelsIn(readFileSync(pathOf(name), 'utf8'));
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const queuesOf = async (...args) =>
  linesOf(await levelproof(['analyse', '--json', ...args]))[0].queues;

test('row and column numbers are no pieces', () => {
  const clean = levelsIn('AAAB\nCDDB\nCCEE');
  expect(levelsOf('fit-numbered-rows.csv')).toEqual(clean);
  for (const text of [
    '0,1,2,3\nA,A,A,B\nC,D,D,B\nC,C,E,E',
    'A,B,C,D\nA,A,A,B\nC,D,D,B\nC,C,E,E',
    '|1|2|3|4|\n|-|-|-|-|\n|A|A|A|B|\n|C|D|D|B|\n|C|C|E|E|',
    '1;A;A;A;B\n2;C;D;D;B\n3;C;C;E;E',
    '\tA\tB\tC\tD\n1\tA\tA\tA\tB\n2\tC\tD\tD\tB\n3\tC\tC\tE\tE',
    '"","V1","V2","V3","V4"\n"1","A","A","A","B"\n"2","C","D","D","B"\n"3","C","C","E","E"',
  ]) {
    expect(levelsIn(text), text).toEqual(clean);
  }
  expect(levelsIn('1,1,4\n2,4,4\n3,3,3')).toMatchObject([{ rows: 3, cols: 3 }]);
});

test('a title parts the grids of one sheet, and a total is no piece', () => {
  const grid = 'A,A,B,B\nA,A,B,B\n';
  expect(levelsIn(`One,,,\n${grid}Next,,,\n${grid}`)).toMatchObject([
    { title: 'One', rows: 2 },
    { title: 'Next', rows: 2 },
  ]);
  expect(levelsIn(`${grid}Total,5,,`)).toEqual([expect.stringContaining('Total')]);
});

test('a Stack sheet may hold its height and its settings in cells', () => {
  const text = '2,,,,,,,,,\nX,X,X,X,X,X,,,,\nX,X,X,X,X,X,,,,\nqueue,II,,,,,,,,\nhold,off,,,,,,,,';
  expect(levelsIn(text)).toMatchObject([
    { kind: 'stack', queue: 'II', hold: false, goal: { lines: 2 } },
  ]);
});

test('1.0 and 1 are one label', () => {
  expect(levelsOf('fit-decimal-labels.csv')).toEqual(levelsIn('1112\n.442\n3355'));
});

test('a word as wide as a Fit grid is neither dropped nor guessed at', () => {
  const [{ options }] = readLevels(registry, 'WXYZ\nAAAB\nCDDB\nCCEE');
  expect(options.map(({ level }) => [level.rows, level.title])).toEqual([
    [4, undefined],
    [3, 'WXYZ'],
  ]);
});

test('a Stack field may have blank cells, and a frame', () => {
  const field = ['JJJ____LLL', 'JZZ____SSL'];
  expect(levelsOf('stack-blank-cells.csv')).toMatchObject([{ kind: 'stack', field }]);
  expect(levelsIn(',0,1,2,3,4,5,6,7,8,9\n0,J,J,J,,,,,L,L,L\n1,J,Z,Z,,,,,S,S,L')).toMatchObject([
    { field },
  ]);
  expect(levelsIn('\t\tX\tX\tX\tX\tX\tX\t\t\n\tX\tX\tX\tX\tX\tX\tX\tX\t')).toMatchObject([
    { field: ['__XXXXXX__', '_XXXXXXXX_'] },
  ]);
  expect(levelsIn('XXXXXX....\nXXXXXX....')).toMatchObject([
    { field: ['XXXXXX____', 'XXXXXX____'] },
  ]);
});

test('loose pieces ship, with one tiling each time', async () => {
  const stages = [];
  for (const out of [scratchFolder(), scratchFolder()]) {
    expect(
      (await levelproof(['build', pathOf('fit-loose-pieces.json'), '--out', out])).status,
    ).toBe(0);
    const folder = join(out, 'public/stages');
    const [{ file }] = JSON.parse(readFileSync(join(folder, 'catalog.json'), 'utf8')).stages;
    stages.push(readFileSync(join(folder, file), 'utf8'));
  }
  expect(stages[1]).toBe(stages[0]);
});

test("solution-finder's height is the goal", async () => {
  const [level] = levelsOf('stack-sfinder-field.txt');
  expect([level.title, level.goal]).toEqual([undefined, { type: 'clear', lines: 2 }]);
  expect(await queuesOf(pathOf('stack-sfinder-field.txt'), '--queues', '*p7')).toEqual({
    solved: 0,
    total: 5040,
  });
});

test("solution-finder's options are the rules", async () => {
  const [level] = levelsOf('stack-sfinder-comment.txt');
  expect(level).toMatchObject({ goal: { type: 'clear', lines: 2 }, hold: false, pattern: '*p7' });
  expect(level.title).toBeUndefined();
  expect(await queuesOf(pathOf('stack-sfinder-comment.txt'))).toEqual({ solved: 0, total: 5040 });
});

test.each([
  'T,*p3\r\nI,*p3\r\n',
  'T,*p3;I,*p3',
  '# Two starts\n[TI],*p3\nI,*p3\nTIOS',
  pathOf('stack-two-line-patterns.txt'),
])('the pattern %j is the queues of all its rows', async (pattern) => {
  expect(await queuesOf(pathOf('stack-box.txt'), '--queues', pattern)).toEqual({
    solved: 212,
    total: 420,
  });
});

test('a fumen has a level for each page that sets a puzzle, and none for a page that plays one', () => {
  expect(levelsOf('stack-two-pages.txt')).toMatchObject([{ queue: 'I' }, { queue: 'O' }]);
  const field = Field.create('XXXXXX____XXXXXX____');
  const flat = { type: 'I', rotation: 'spawn', x: 7, y: 0 };
  const played = encoder.encode([
    { field, comment: '#Q=[](I)I', operation: flat },
    { operation: flat },
    {},
  ]);
  expect(levelsIn(played)).toMatchObject([{ queue: 'II' }]);
});

test('a catalogue is named, with what to use instead', async () => {
  const { stderr, status } = await levelproof([
    'analyse',
    join(pathOf('..'), 'catalogue-4.levelproof'),
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('This is a Levelproof catalogue')]);
});

test('1,050 levels leave standard error empty', async () => {
  const path = join(scratchFolder(), 'many.txt');
  writeFileSync(path, '4x4:_jd,0,1,1,0,1,0,1,0\n'.repeat(1050));
  const result = await levelproof(['analyse', '--json', path]);
  expect([linesOf(result).length, result.stderr]).toEqual([1050, '']);
});

test('a batch holds no cut twice, and outlives an unlucky seed', async () => {
  const small = linesOf(
    await levelproof(['generate', 'fit', '--size', '3x3', '--seed', 'a', '--count', '50']),
  );
  const puzzles = small.map((level) => JSON.stringify(registry.kindNamed('fit').puzzleOf(level)));
  expect(puzzles.length).toBeGreaterThan(5);
  expect(new Set(puzzles).size).toBe(puzzles.length);
  expect(
    linesOf(
      await levelproof(['generate', 'fit', '--size', '64x64', '--seed', 'a', '--count', '2']),
    ),
  ).toHaveLength(2);
}, 60_000);
