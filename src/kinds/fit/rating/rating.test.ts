import { readFileSync } from 'node:fs';
import { sampleRankCorrelation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../kit/cell.ts';
import { unattended } from '../../../kit/control.ts';
import { allTurns, turnedCell, turnedLetters } from '../../../kit/grid.ts';
import { seededRandom } from '../../../kit/random.ts';
import { ascii } from '../formats/ascii.ts';
import { autoCut, piecesOf } from '../generator/cut.ts';
import { fit } from '../index.ts';
import { outlineOf } from '../shape.ts';

const caseText = (name) =>
  readFileSync(new URL(`../../../../fixtures/cases/${name}`, import.meta.url), 'utf8');
const analysed = (level) => fit.analyse(level, { skipCount: true });
const ratingOf = (level) => analysed(level).rating;
const cut = (seed, rows, cols, fields = {}, sizes = { smallest: 4, largest: 6 }) =>
  autoCut({ kind: 'fit', rows, cols, pieces: [], ...fields }, sizes, seededRandom(seed));

function turned(level, turn) {
  const size = { width: level.cols, height: level.rows };
  const groups = level.pieces.map(({ shape, home }) =>
    cellsOf(shape, home)
      .map((cell) => turnedCell(cell, turn, size))
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]),
  );
  const outline = turnedLetters(outlineOf(level), turn);
  return {
    ...level,
    rows: outline.length,
    cols: outline[0].length,
    outline,
    pieces: piecesOf(groups),
  };
}

/** A board of `rows` by `cols` in like rectangles. */
function grid(rows, cols, shape, turning) {
  const across = cols / shape[0].length;
  const pieces = Array.from({ length: (rows / shape.length) * across }, (_, index) => ({
    id: `p${index}`,
    shape,
    home: [Math.floor(index / across) * shape.length, (index % across) * shape[0].length],
  }));
  return { kind: 'fit', rows, cols, turning, pieces };
}

describe('one puzzle has one rating', () => {
  test.each(['none', 'rotate', 'flip'])('in every orientation, with turning %s', (turning) => {
    for (let seed = 0; seed < 4; seed++) {
      const outline = ['.#####', '######', '###.##', '######', '######', '#####.', '####..'];
      const level = cut(seed, 7, 6, { turning, ...(seed % 2 && { outline }) });
      const [first, ...others] = allTurns.map((turn) => ratingOf(turned(level, turn)));
      for (const other of others) expect(other).toEqual(first);
    }
  });

  test('under other labels, in another order, and with any tiling as its solution', () => {
    const level = cut('tilings', 6, 6, { turning: 'rotate' }, { smallest: 3, largest: 5 });
    const { patches } = fit.tasks.tilings.run(level, { limit: 12 }, unattended);
    expect(patches).toHaveLength(12);
    for (const [index, patch] of patches.entries()) {
      const pieces = seededRandom(index)
        .shuffled(patch.pieces)
        .map((piece, place) => ({ ...piece, id: `n${place}` }));
      expect(ratingOf({ ...level, pieces })).toEqual(ratingOf(level));
    }
  });

  test('and its pitfalls turn with it', () => {
    const level = cut('pitfalls', 7, 6);
    const { pitfalls } = analysed(level).hardness;
    expect(pitfalls.length).toBeGreaterThan(0);
    for (const turn of allTurns) {
      const moved = pitfalls.map(
        ({ cell, weight }) => `${turnedCell(cell, turn, { width: 6, height: 7 })} ${weight}`,
      );
      const found = analysed(turned(level, turn)).hardness.pitfalls.map(
        ({ cell, weight }) => `${cell} ${weight}`,
      );
      expect(found.sort()).toEqual(moved.sort());
    }
  });
});

test('squares and dominoes are easy, and the pentominoes are expert', () => {
  const levels = ascii.read(caseText('fit-ladder.txt')).map(({ level }) => level);
  expect(levels.map((level) => ratingOf(level).tier)).toEqual(['easy', 'easy', 'expert']);
  expect(levels.map((level) => ratingOf(level).length)).toEqual([36, 24, 12]);
  expect(analysed(levels[0]).hardness).toEqual({
    reason: expect.stringContaining('Next to nothing can go wrong'),
    pitfalls: [],
  });
});

test.each([
  [16, 16, ['#'], 'none'],
  [64, 64, ['####', '####', '####', '####'], 'flip'],
  [22, 22, ['##'], 'rotate'],
  [8, 64, ['##'], 'rotate'],
  [32, 16, ['##'], 'flip'],
  [9, 14, ['##'], 'rotate'],
  [24, 24, ['####'], 'rotate'],
])('%i by %i in pieces that cannot go wrong is easy', (...board) => {
  expect(ratingOf(grid(...board)).tier).toBe('easy');
});

test('eight pieces beside a given one rate above three, even if every step is forced', () => {
  const isForced = ({ dimensions }) => dimensions.deduction === 0;
  const cuts = (rows, cols, count) =>
    Array.from({ length: 24 }, (_, seed) => cut(seed, rows, cols)).filter(
      ({ pieces }) => pieces.length === count,
    );
  const threes = cuts(4, 4, 3).map(ratingOf).filter(isForced);
  const eights = cuts(7, 6, 9)
    .slice(0, 4)
    .flatMap((level) =>
      level.pieces.map((piece, index) =>
        ratingOf({ ...level, pieces: level.pieces.with(index, { ...piece, given: true }) }),
      ),
    );
  expect([eights.some(isForced), threes.length > 3]).toEqual([true, true]);
  const overalls = (ratings) => ratings.map(({ overall }) => overall);
  expect(Math.min(...overalls(eights))).toBeGreaterThan(Math.max(...overalls(threes)));
});

test('large boards are still told apart', () => {
  const overalls = [0, 1, 2, 3, 4, 5].map(
    (seed) => ratingOf(cut(seed, 12, 12, {}, { smallest: 5, largest: 8 })).overall,
  );
  expect(new Set(overalls).size).toBeGreaterThan(3);
  expect(Math.max(...overalls)).toBeLessThan(10);
});

test('turns that are given away get a warning, whose fix turns the seats', () => {
  const level = JSON.parse(caseText('fit-needs-no-turn.json'));
  const warningOf = (it) => analysed(it).findings.find(({ code }) => code === 'solved-turns');
  const [{ task }] = warningOf(level).fixes;
  expect(
    warningOf({ ...level, ...fit.tasks[task].run(level, undefined, unattended).patch }),
  ).toBeUndefined();
});

/** A second player, which shares no code with the first: it lists every placement, and weighs every cell. */
function secondEffort({ rows, cols, pieces, turning }, seed) {
  const random = seededRandom('second', seed);
  const hand = new Map();
  const placements = [];
  for (const { shape } of pieces) {
    const looks = [
      ...new Set(
        allTurns.slice(0, turning ? 4 : 1).map((turn) => turnedLetters(shape, turn).join()),
      ),
    ].sort();
    hand.set(looks[0], (hand.get(looks[0]) ?? 0) + 1);
    if (hand.get(looks[0]) > 1) continue;
    for (const pose of looks.map((look) => look.split(','))) {
      for (let row = 0; row + pose.length <= rows; row++) {
        for (let column = 0; column + pose[0].length <= cols; column++) {
          placements.push({
            piece: looks[0],
            cells: cellsOf(pose, [row, column]).map(([y, x]) => y * cols + x),
          });
        }
      }
    }
  }
  const taken = new Uint8Array(rows * cols);
  let effort = 0;
  const fewestOf = (open) => {
    const counts = new Int32Array(rows * cols);
    for (const { cells } of open) for (const cell of cells) counts[cell]++;
    const empty = [...counts.keys()].filter((cell) => !taken[cell]);
    const least = Math.min(...empty.map((cell) => counts[cell]));
    const cell = empty.length > 0 && random.pick(empty.filter((it) => counts[it] === least));
    return cell === false ? null : open.filter(({ cells }) => cells.includes(cell));
  };
  const play = (open, options) =>
    options === null ||
    random.shuffled(options).some(({ piece, cells }) => {
      for (const cell of cells) taken[cell] = 1;
      hand.set(piece, hand.get(piece) - 1);
      const left = open.filter(
        (it) => hand.get(it.piece) > 0 && it.cells.every((cell) => !taken[cell]),
      );
      const next = fewestOf(left);
      const isDone = next?.length !== 0 && (++effort > 3000 || play(left, next));
      for (const cell of cells) taken[cell] = 0;
      hand.set(piece, hand.get(piece) + 1);
      return isDone;
    });
  play(placements, fewestOf(placements));
  return effort;
}

test.each([
  [6, 6, 7, undefined],
  [7, 6, 9, undefined],
  [6, 5, 6, 'rotate'],
])('at %i by %i in %i pieces, it agrees with a second player', (rows, cols, count, turning) => {
  const levels = [];
  for (let seed = 0; levels.length < 30; seed++) {
    const level = cut(seed, rows, cols, { turning });
    if (level.pieces.length === count) levels.push(level);
  }
  const efforts = levels.map((level) =>
    Array.from({ length: 24 }, (_, seed) => Math.log(secondEffort(level, seed))).reduce(
      (a, b) => a + b,
    ),
  );
  const agreement = sampleRankCorrelation(
    levels.map((level) => ratingOf(level).overall),
    efforts,
  );
  expect(agreement).toBeGreaterThanOrEqual(0.7);
});

test('an empty margin changes no rating, and moves the pitfalls with the board', () => {
  const level = cut('margin', 6, 6);
  const padded = {
    ...level,
    rows: 7,
    cols: 8,
    outline: ['........', ...outlineOf(level).map((row) => `..${row}`)],
    pieces: level.pieces.map((piece) => ({
      ...piece,
      home: [piece.home[0] + 1, piece.home[1] + 2],
    })),
  };
  const [plain, moved] = [level, padded].map(analysed);
  expect(moved.rating).toEqual(plain.rating);
  expect(plain.hardness.pitfalls).not.toEqual([]);
  expect(moved.hardness.pitfalls.map(({ cell }) => cell)).toEqual(
    plain.hardness.pitfalls.map(({ cell }) => [cell[0] + 1, cell[1] + 2]),
  );
});

test('a staircase of 40 bars, in which every step is forced, is easy', () => {
  const bars = Array.from({ length: 40 }, (_, row) => '#'.repeat(row + 1));
  const pieces = bars.map((bar, row) => ({ id: `p${row}`, shape: [bar], home: [row, 0] }));
  const outline = bars.map((bar) => bar.padEnd(40, '.'));
  expect(ratingOf({ kind: 'fit', rows: 40, cols: 40, outline, pieces })).toMatchObject({
    tier: 'easy',
    dimensions: { deduction: 0 },
  });
});
