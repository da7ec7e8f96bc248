import { expect, test } from 'vitest';
import { Cancelled } from '../../../kit/errors.ts';
import { seededRandom } from '../../../kit/random.ts';
import { autoCut } from '../generator/cut.ts';
import { fitSchema, type FitLevel } from '../level.ts';
import { checkOpening, figuresOf } from './check.ts';
import { reseat } from './reseat.ts';
import { complete } from '../complete.ts';
import { scramble } from './scramble.ts';

function cut(rows: number, cols: number, sizes: number[], fields: Partial<FitLevel> = {}) {
  const board: FitLevel = { kind: 'fit', rows, cols, pieces: [], ...fields };
  return autoCut(board, { smallest: sizes[0], largest: sizes[1] }, seededRandom(rows, cols));
}

function randomLevel(seed: number) {
  const random = seededRandom('level', seed);
  const [rows, cols] = [3 + random.below(10), 3 + random.below(8)];
  const isIrregular = seed % 3 === 0;
  const smallest = isIrregular ? 1 : 1 + random.below(4);
  const row = () => Array.from({ length: cols }, () => random.pick([...'######.'])).join('');
  return cut(rows, cols, [smallest, 2 * smallest - 1 + random.below(4)], {
    outline: isIrregular ? Array.from({ length: rows }, row) : undefined,
    turning: random.pick(['none', 'none', 'rotate', 'flip'] as const),
    screen: random.pick([undefined, { width: 16, height: 9 }, { width: 1, height: 1 }]),
  });
}

const seeds = Array.from({ length: 60 }, (_, seed) => seed);
const faultsOf = (level: FitLevel) => checkOpening(level).map(({ title }) => title);
const seatsOf = ({ pieces }: FitLevel) => pieces.map(({ seat }) => seat);

test('a scramble has no fault, and its seats are in hundredths', () => {
  for (const seed of seeds) {
    const level = fitSchema.parse(scramble(randomLevel(seed), `${seed}`));
    expect(faultsOf(level), `seed ${seed}`).toEqual([]);
    expect(JSON.stringify(seatsOf(level))).not.toMatch(/\.\d{3}/);
  }
});

test('neighbours that touch only at the edge of a bounding box are kept apart', () => {
  const pieces = [...'ABCDEFGH'].map((id, column) => ({
    id,
    shape: Array(column + 1).fill('#'),
    home: [0, column],
  }));
  const level = fitSchema.parse({ kind: 'fit', rows: 8, cols: 8, pieces });
  for (const seed of seeds) expect(faultsOf(scramble(level, `${seed}`))).toEqual([]);
});

test('the seed decides the layout, and the given level is not changed', () => {
  const level = cut(8, 8, [4, 6]);
  expect(scramble(level, 'a')).toEqual(scramble(scramble(level, 'b'), 'a'));
  expect(scramble(level, 'a')).not.toEqual(scramble(level, 'b'));
  expect(level).toEqual(cut(8, 8, [4, 6]));
});

test('four single cells get the smallest span that has all four sides', () => {
  const { span } = figuresOf(scramble(cut(2, 2, [1, 1]), 'a')) ?? expect.fail();
  expect(span.width).toBeCloseTo(2 + 2 * 1.28);
});

test('the layout suits the target screen', () => {
  const [tall, wide] = [
    { width: 9, height: 16 },
    { width: 16, height: 9 },
  ].map((screen) => figuresOf(scramble(cut(10, 10, [4, 6], { screen }), 'a'))?.span);
  expect(tall?.height).toBeGreaterThan(wide?.height ?? Infinity);
  expect(wide?.width).toBeGreaterThan(tall?.width ?? Infinity);
});

test.each([1e-9, 1e9])('a screen %d times as wide as high is laid out too', (width) => {
  expect(faultsOf(scramble(cut(6, 6, [3, 5], { screen: { width, height: 1 } }), 'a'))).toEqual([]);
});

test('pinned pieces stay, at fractional and at distant seats', () => {
  for (const seed of seeds.slice(0, 20)) {
    const level = cut(6 + (seed % 5), 7, [3, 5]);
    const seats: [number, number][] = [
      [-5.5 - seed / 100, 1],
      seed % 2 === 0 ? [level.rows + 0.37, 7.61] : [9000.5, -9000.5],
    ];
    const pinned = seats.map((seat, index) => ({ ...level.pieces[index], seat, pinned: true }));
    const laid = scramble({ ...level, pieces: [...pinned, ...level.pieces.slice(2)] }, 'a');
    expect(laid.pieces.slice(0, 2)).toEqual(pinned);
    const distant = seed % 2 === 0 ? [] : [`${pinned[1].id} is too far from the board`];
    expect(faultsOf(laid), `seed ${seed}`).toEqual(distant);
  }
});

test('pieces with no home are seated, even ones larger than the board or in two parts', () => {
  const shapes = [['#'.repeat(40)], ['#', '.', '.', '.', '#'], ['##', '##'], ['#.#', '###'], ['#']];
  const pieces = shapes.map((shape, index) => ({ id: `${index}`, shape }));
  for (let count = 0; count <= pieces.length; count++) {
    const level: FitLevel = { kind: 'fit', rows: 1, cols: 2, pieces: pieces.slice(0, count) };
    expect(faultsOf(scramble(level, 'a'))).toEqual([]);
  }
});

test.each([
  ['none', 1],
  ['rotate', 4],
  ['flip', 8],
] as const)('with turning "%s", pieces open in %d ways', (turning, count) => {
  const { pieces } = scramble(cut(14, 14, [2, 4], { turning }), 'a');
  expect(new Set(pieces.map(({ turn = 0 }) => turn))).toEqual(new Set(Array(count).keys()));
});

test('a scramble can be stopped', () => {
  const checkpoint = () => {
    throw new Cancelled();
  };
  expect(() => scramble(cut(5, 5, [3, 5]), 'a', { checkpoint, report() {} })).toThrow(Cancelled);
});

test('completing seats only the pieces that have no seat', () => {
  const laid = scramble(cut(9, 7, [4, 6]), 'a');
  expect(complete(laid)).toBe(laid);
  const pieces = laid.pieces.map((piece, at) => (at < 4 ? { ...piece, seat: undefined } : piece));
  const completed = complete({ ...laid, pieces });
  expect(completed.pieces.slice(4)).toEqual(laid.pieces.slice(4));
  expect(faultsOf(completed)).toEqual([]);
});

test('reseating mends a piece that lies on another or on the board, and moves no other', () => {
  for (const seed of seeds.slice(0, 30)) {
    const laid = scramble(randomLevel(seed), 'a');
    const [first, ...others] = laid.pieces;
    const seat = seed % 2 === 0 ? first.home : others[0]?.seat;
    const mended = reseat({ ...laid, pieces: [{ ...first, seat }, ...others] }, first.id);
    expect(mended.pieces.slice(1)).toEqual(others);
    expect(checkOpening(mended).filter(({ code }) => code !== 'empty-side')).toEqual([]);
  }
});

test.each([
  [
    [-1.1, 1.2],
    [-1.28, 1],
  ],
  [
    [2, 3.4],
    [2, 4.28],
  ],
  [
    [-2.1, 1.2],
    [-2, 1],
  ],
  [
    [10_000, 0],
    [10_000, 0],
  ],
])('a cell at %j is reseated at %j', (seat, nearest) => {
  const pieces = [{ id: 'A', shape: ['#'], seat }];
  const level = fitSchema.parse({ kind: 'fit', rows: 4, cols: 4, pieces });
  expect(seatsOf(reseat(level, 'A'))).toEqual([nearest]);
});
