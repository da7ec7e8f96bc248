import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevels } from '../../../core/formats/read.ts';
import { writeLevels } from '../../../core/formats/write.ts';
import { registry } from '../../index.ts';
import { levelOf } from '../test-support/levels.ts';

const level = levelOf('XRXXX/XXRXX/XXXXR/XXRXX', '2101', '10111');
const sparse = levelOf(level.grid.join('/'), '2x0x', 'xxx1x');
const id = '5x4:aefbb,1,0,1,1,1,2,1,0,1';
const url = 'https://puzz.link/p?tents/5/4/101112101i5622';
const grid = 'XRXXX 2\nXXRXX 1\nXXXXR 0\nXXRXX 1\n10111';
const [xml, pzpr] = ['legup', 'pzprv3'].map((name) => writeLevels(registry, [level], name).text);
const record = (key: string, value: string) => `${key.padEnd(8)}:${value.length}:${value}\n`;
const save = (position: number, ...moves: string[]) =>
  Object.entries({
    SAVEFILE: 'Puzzles',
    GAME: 'Tents',
    PARAMS: '8x8dt',
    CPARAMS: '5x4de',
    DESC: id.slice(4),
    STATEPOS: `${position}`,
  })
    .concat(
      moves.map(
        (move) => (move.includes(' ') ? move.split(' ') : ['MOVE', move]) as [string, string],
      ),
    )
    .map(([key, value]) => record(key, value))
    .join('');
const levelsIn = (text: string) =>
  readLevels(registry, text).map((it) => ('level' in it ? it.level : it));

test.each([
  id.replaceAll(',', ', '),
  id.replaceAll(',', ';'),
  id.replaceAll(',', '\t'),
  id.toUpperCase(),
  `Try "${id}", at 12:30.`,
  `Try ${id}, then rest.`,
  `7\t${id}\t3`,
  encodeURIComponent(id),
  `[${id}](https://example.org/tents.html#${id})`,
  `See ${url}.`,
  `[${url}](${url})`,
  encodeURIComponent(url),
  'http://pzv.jp/p.html?tents_edit/5/4/101112101i5622',
  url.replace('tents/', 'type=editor&tents/v:/'),
  grid.toLowerCase(),
  `10111\n${grid.slice(0, -6)}`,
  grid.replaceAll('\n', ' \n\n'),
  `\`\`\`\n${grid}\n\`\`\``,
  ...[',', ';', '\t', ' ', '","'].map((gap) => grid.replace(/(\w) ?(?=\w)/g, `$1${gap}`)),
  pzpr.replaceAll('\n', '/'),
  pzpr.replaceAll(' ', '\t'),
  pzpr.replace('\n2 ', '\nc2 '),
  `<?xml version="1.0"?>\n${xml}`,
  xml.toUpperCase(),
  xml.replace(/(<\/?)(Legup|puzzle)/g, '$1edu.rpi.legup.$2'),
  xml.replace('<cells>', '<line x1="0" y1="0" x2="1" y2="0"/><cells>'),
  save(1),
])('%j is the level, with nothing to note', (text) => {
  expect(readLevels(registry, text)).toEqual([{ line: expect.any(Number), level, notes: [] }]);
});

test.each([
  [level, 'puzzlink', url],
  [level, 'ascii', grid],
  [sparse, 'puzzlink', 'https://puzz.link/p?tents/5/4/i1g2g0gi5622'],
  [
    levelOf('TR/GX', '1x', 'x0'),
    'pzprv3',
    'pzprv3\ntents\n2\n2\n. . 0 \n1 A 1 \n. - . \n0 \n0 \n0 0 ',
  ],
])('writing %# gives the known text', (source, name, text) => {
  expect(writeLevels(registry, [source], name).text).toBe(`${text}\n`);
});

test.each([
  [id.replace(',0,', ',,'), 'empty clue for column 2'],
  [`My levels\n${id}`, 'line 1 ("My levels")'],
  [`${url}00`, 'past the last cell'],
  [pzpr.replace('\n0 0 0 0 \n', '\n-1 0 0 0 \n'), '1 tree-tent link'],
  [
    xml.replace('<cells>', '<lines><line x1="0" y1="0" x2="1" y2="1"/></lines><cells>'),
    '1 invalid link',
  ],
  [xml.replace('<cells>', '<goal><cell value="2" x="0" y="0"/></goal><cells>'), 'goal'],
  [save(3, 'T0,0', 'N0,1;N1,1', 'B0,0'), '2 moves (1 tent and 2 grass cells), and 1 undone'],
  [save(2, 'SOLVE S;T0,0;T2,0'), '2 tents and 14 grass'],
  [save(3, 'T0,0', 'RESTART a'), '0 tents'],
])('reading %# notes what it left out', (text, note) => {
  expect(readLevels(registry, text)).toMatchObject([
    { level, notes: [expect.stringContaining(note)] },
  ]);
});

test.each([
  [url.replace('tents', 'nurikabe'), 1, 'cannot be read'],
  [url.replace('/5/', '/99999999/'), 1, 'from 1 to 100'],
  [url.slice(0, -7), 1, 'ends before the clue for row 3'],
  [grid.replace('XRXXX', 'XRQXX'), 1, 'not a row'],
  [grid.replace('XXXXR', 'XXXR'), 3, '4 cells'],
  [grid.replace('R 0', 'R'), 3, 'Only some rows'],
  [grid.slice(0, -1), 5, '4 column clues'],
  [grid.slice(0, -6), 4, 'no column clues'],
  [pzpr.replace('4\n5', '5\n4'), 5, '6 fields'],
  [pzpr.replace('\n4\n', '\n4000\n'), 3, 'from 1 to 100'],
  [`\n<!DOCTYPE a [<!ENTITY b "c">]>\n${xml}`, 2, 'DOCTYPE'],
  [xml.replace('x="1"', 'x="5"'), 5, 'off the 5×4 board'],
  [xml.replace('index="1"', 'index="0"'), 17, 'columns are 1 to 5'],
  [xml.replace('<clue index="B" value="1"/>', ''), 10, 'no clue for row B'],
  [xml.replace('<cells>', `${'<a>'.repeat(40)}${'</a>'.repeat(40)}<cells>`), 1, '32 levels'],
  [save(2, 'T1,0'), 7, 'on a tree'],
  [save(1, 'N5,0'), 7, 'off the board'],
  [save(3, 'T0,0'), 6, 'STATEPOS is 3'],
  [save(1).replace('aefbb', 'aefb'), 5, '23 characters'],
])('fault %# names its line and cause', (text, line, cause) => {
  expect(readLevels(registry, text)).toEqual([{ line, error: expect.stringContaining(cause) }]);
});

test('each line is read by its own format, and a grid keeps its title', () => {
  const text = `${url}\n${id}\n\nGreat woods,,\n${grid}\n\nRX\nXX`;
  expect(levelsIn(text)).toEqual([
    level,
    level,
    { ...level, title: 'Great woods' },
    levelOf('RX/XX'),
  ]);
});

test.each(['AAB\nRRX\nRXX', 'XXXXXXXXXX\nXXXXXX____', 'Level 1: woods'])(
  '%j is not Tents',
  (text) => {
    expect(levelsIn(text)).not.toMatchObject([{ kind: 'tents' }]);
  },
);

test('a format refuses to change the puzzle, and notes any other loss', () => {
  expect(() => writeLevels(registry, [sparse], 'legup')).toThrow('hidden clue, and column 1');
  expect(() => writeLevels(registry, [levelOf('RT')], 'puzzlink')).toThrow('given tent');
  expect(writeLevels(registry, [{ ...level, title: 'A' }], 'tatham').notes).toEqual([
    expect.stringContaining('title'),
  ]);
  for (const title of ['XRX 1', id, url, '<Legup >']) {
    expect(levelsIn(writeLevels(registry, [{ ...level, title }], 'ascii').text)).toEqual([
      { ...level, title },
    ]);
  }
});

test.each([
  ['tatham', 'RTG', false],
  ['legup', 'RTG', false],
  ['puzzlink', 'R', true],
  ['pzprv3', 'RTG', true],
  ['ascii', 'RTG', true],
])('levels written as %s read back, and damaged text never throws', (name, marks, hides) => {
  const side = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 30 }));
  const exactly = <T>(length: number, item: fc.Arbitrary<T>) =>
    fc.array(item, { minLength: length, maxLength: length });
  const levels = fc
    .tuple(side, side, fc.constantFrom(1, 60), fc.constantFrom(3, 999))
    .chain(([width, height, gap, most]) => {
      const clue = hides ? fc.option(fc.nat(most), { freq: 2 }) : fc.nat(most);
      const row = exactly(width, fc.constantFrom(...'X'.repeat(gap), ...marks)).map((cells) =>
        cells.join(''),
      );
      return fc.record({
        kind: fc.constant('tents'),
        grid: exactly(height, row),
        rowClues: exactly(height, clue),
        colClues: exactly(width, clue),
      });
    });
  fc.assert(
    fc.property(
      fc.array(levels, { minLength: 1, maxLength: 3 }),
      fc.nat(),
      fc.string(),
      (written, place, insert) => {
        const { text } = writeLevels(registry, written, name);
        expect(levelsIn(text)).toEqual(written);
        const at = place % text.length;
        expect(readLevels(registry, text.slice(0, at) + insert + text.slice(at + 3))).not.toEqual(
          [],
        );
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});
