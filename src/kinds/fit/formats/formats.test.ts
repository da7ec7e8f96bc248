import { describe, expect, it } from 'vitest';
import { isUnrecognised, readLevels } from '../../../core/formats/read.ts';
import { writeLevels } from '../../../core/formats/write.ts';
import { seededRandom } from '../../../kit/random.ts';
import { registry } from '../../index.ts';
import { autoCut } from '../generator/cut.ts';
import type { FitLevel } from '../level.ts';

const grid = 'AAAB\nCDDB\nCCEE';
const level: FitLevel = {
  kind: 'fit',
  rows: 3,
  cols: 4,
  pieces: [
    { id: 'A', shape: ['###'], home: [0, 0] },
    { id: 'B', shape: ['#', '#'], home: [0, 3] },
    { id: 'C', shape: ['#.', '##'], home: [1, 0] },
    { id: 'D', shape: ['##'], home: [1, 1] },
    { id: 'E', shape: ['##'], home: [2, 2] },
  ],
};
const read = (text: string) =>
  readLevels(registry, text).map((reading) => ('level' in reading ? reading.level : reading.error));
const notesOf = (text: string) =>
  readLevels(registry, text)
    .flatMap((reading) => ('notes' in reading ? reading.notes : []))
    .join(' ');
const parted = (gap: string) => grid.replace(/(?<=\w)(?=\w)/g, gap);

describe('reading a Fit grid', () => {
  it.each(['', ' ', '\t', ',', '; ', ' | '])('takes %j between cells', (gap) => {
    expect(read(parted(gap))).toEqual([level]);
  });

  it.each(['# Apex\n', 'Apex\n', 'Apex\n\n', 'Apex\nfit\n'])('takes a title from %j', (above) => {
    expect(read(above + grid)).toEqual([{ ...level, title: 'Apex' }]);
  });

  it('reads holes, long labels and both cases', () => {
    const expected = { outline: ['.##', '###'], pieces: [{ id: 'p1' }, { id: 'P1' }] };
    for (const text of ['. p1 p1\nP1 P1 P1', '\tp1\tp1\t\nP1\tP1\tP1\t']) {
      expect(read(text)).toMatchObject([expected]);
    }
  });

  it('says how it read what is ambiguous', () => {
    expect(notesOf('AABB\nCCAA')).toContain('lie apart: A.');
  });

  it('does not let a stray blank line shorten a grid unseen', () => {
    for (const text of ['AAAB\n\nCDDB\nCCEE', 'AAAB\nCDDB\n\nCCEE']) {
      expect(read(text)).toEqual([expect.stringContaining('A blank line parts this row')]);
    }
    expect(notesOf('AAB\nCAB\n\nCDD\nCEE')).toContain('taken to start a new grid');
  });

  it('names the line of a fault, and reads on', () => {
    expect(readLevels(registry, `AAB\nABBB\n\nAA?\nBBB\n\n${grid}`)).toMatchObject([
      { line: 2, error: expect.stringContaining('4 cells, but the first has 3') as string },
      { line: 4, error: expect.stringContaining('"?" is not a label') as string },
      { line: 7, level },
    ]);
  });

  it.each(['hello\nworld', 'Buy milk\nSell eggs', 'name,size\nmoon,4', '====\n----'])(
    'leaves %j alone',
    (text) => expect(readLevels(registry, text).map(isUnrecognised)).toEqual([true]),
  );

  it('leaves a Stack field alone', () => {
    expect(read('____OOIIII\nLLL_OOJJJZ')).not.toMatchObject([{ kind: 'fit' }]);
  });

  it('shares a file with Tents grids and IDs', () => {
    const text = `RXX 1\nXXX 0\n010\n\n${grid}\n\n4x4:_jd,0,1,1,0,1,0,1,0\n\nRXX\nXXX\n\n${grid}`;
    const kinds = ['tents', 'fit', 'tents', 'tents', 'fit'];
    expect(read(text)).toMatchObject(kinds.map((kind) => ({ kind })));
  });
});

describe('writing a Fit grid', () => {
  it('reads back as the same levels, whatever their size and labels', () => {
    const random = seededRandom('round trip');
    const levels = Array.from({ length: 300 }, (_, index): FitLevel => {
      const [rows, cols] = [1 + random.below(10), 1 + random.below(10)];
      const sizes = { smallest: 1, largest: 1 + random.below(12) };
      const cut = autoCut({ kind: 'fit', rows, cols, pieces: [] }, sizes, random);
      const ids = random.shuffled(Array.from(random.pick(['XRTG1x', 'fit', '0123456789', ''])));
      if (cut.pieces.length <= ids.length) cut.pieces.forEach((piece, at) => (piece.id = ids[at]));
      return [cut, { ...cut, title: 'fit' }, { ...cut, turning: 'flip' as const }][index % 3];
    });
    for (const one of levels)
      expect(read(writeLevels(registry, [one], 'ascii').text)).toEqual([one]);
    expect(read(writeLevels(registry, levels, 'ascii').text)).toEqual(levels);
  });

  it('keeps a single column of many pieces', () => {
    const board: FitLevel = { kind: 'fit', rows: 64, cols: 1, pieces: [] };
    const cut = autoCut(board, { smallest: 1, largest: 1 }, seededRandom(1));
    const pieces = cut.pieces.map(({ home }) => ({ home }));
    expect(read(writeLevels(registry, [cut], 'ascii').text)).toMatchObject([{ cols: 1, pieces }]);
  });

  it('notes that seats are lost', () => {
    const pieces = level.pieces.map((piece) => ({ ...piece, seat: [-5, 0] }));
    expect(writeLevels(registry, [{ ...level, pieces }], 'ascii')).toEqual({
      text: `${grid}\n`,
      notes: ["An ASCII grid does not hold the level's seats."],
    });
  });

  it.each([
    [[{ id: 'E', shape: ['##'] }], '"E" is loose'],
    [[{ id: 'E', shape: ['##'], home: [2, 1] }], 'overlaps another'],
    [[{ id: 'E', shape: ['##'], home: [2, 3] }], 'off the board'],
    [[], 'no piece covers row 3, column 3'],
  ])('refuses an unfinished cut (%#)', (last, cause) => {
    const pieces = [...level.pieces.slice(0, 4), ...last];
    expect(() => writeLevels(registry, [{ ...level, pieces }], 'ascii')).toThrow(cause);
  });
});

describe('a board file with no kind', () => {
  it('is read as Fit, with all its fields', () => {
    const piece = { id: 0, shape: ['GO'], h: 1, w: 2, home: [0, 0] };
    const board = { rows: 1, cols: 2, solution: ['GO'], pieces: [piece], metrics: { a: 1 } };
    const text = JSON.stringify(board);
    expect(read(text)).toEqual([{ ...board, kind: 'fit', pieces: [{ ...piece, id: '0' }] }]);
    expect(notesOf(text)).toContain('read as a Fit level');
  });
});
