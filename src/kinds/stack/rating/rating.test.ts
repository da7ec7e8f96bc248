import { readFileSync } from 'node:fs';
import { sampleRankCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { unattended } from '../../../kit/control.ts';
import { seededRandom } from '../../../kit/random.ts';
import { ascii } from '../formats/ascii.ts';
import { freshLevel, styles } from '../generator/fresh.ts';
import { stack } from '../index.ts';
import { matrixOf } from '../level.ts';
import { clearRows, lock } from '../matrix.ts';
import { cellsOf } from '../pieces.ts';
import { placesFor } from '../solver/routes.ts';

const analysed = (level) => stack.analyse(level, { skipCount: true });
const ladder = readFileSync(
  new URL('../../../../fixtures/cases/stack-ladder.txt', import.meta.url),
  'utf8',
);
const [well, triple] = ascii.read(ladder).map(({ level }) => level);

function drafts(pieces, count) {
  const random = seededRandom('rating test', pieces);
  const levels = [];
  while (levels.length < count) {
    const draft = freshLevel(pieces, random.pick(styles), random, unattended);
    if (draft) levels.push(draft.level);
  }
  return levels;
}

test('dropping pieces into a well is easy at any depth, and a T-spin triple is not', () => {
  const deep = { ...well, field: Array(18).fill(well.field[0]), queue: 'I'.repeat(18) };
  expect([well, deep].map((level) => analysed(level).rating.tier)).toEqual(['easy', 'easy']);
  expect(analysed(triple).rating.overall).toBeGreaterThanOrEqual(4);
  expect(analysed(triple).hardness.reason).toContain('a far kick');
});

test('pieces that no solution uses change nothing', () => {
  const levels = [triple, ...[1, 2, 3, 4].flatMap((pieces) => drafts(pieces, 8))];
  const countOf = (level) => stack.analyse(level, { budget: 100_000 }).solutions;
  const pairs = levels
    .map((level) => [level, { ...level, queue: `${level.queue}OOOOO` }])
    .filter(
      ([level, longer]) => countOf(longer).exact && countOf(longer).count === countOf(level).count,
    );
  expect(pairs.length).toBeGreaterThan(8);
  for (const [level, longer] of pairs)
    expect(analysed(longer).rating).toEqual(analysed(level).rating);
});

test('spare pieces that do help make a level easier', () => {
  const level = {
    kind: 'stack',
    field: [],
    queue: 'IOJLI',
    hold: true,
    goal: { type: 'lines', lines: 2 },
  };
  const tight = analysed({ ...level, queue: 'JOLIIT' }).rating;
  expect(analysed({ ...level, queue: 'JOLIITLO' }).rating.overall).toBeLessThan(tight.overall);
});

const overallOf = (level) => analysed(level).rating.overall;
const levelOf = (field, queue, goal, hold = false) => ({
  kind: 'stack',
  field: field.split('/'),
  queue,
  hold,
  goal,
});
const asLines = (level) => ({ ...level, goal: { type: 'lines', lines: level.field.length } });
const dig = { type: 'dig' };

test.each([
  levelOf('_XXXXXXXXX/_XXXXXXXXX/X_XXXXXXXX', 'SZJI', dig, true),
  levelOf('XXX_XXXXXX/X_XXXXXXXX/XXXXXXXX_X', 'SOIZ', dig),
])('plain drops with $queue are easy, as a dig and as lines', (level) => {
  expect([level, asLines(level)].map((it) => analysed(it).rating.tier)).toEqual(['easy', 'easy']);
});

test('a dig that takes a row built over its gaps is hard', () => {
  const level = levelOf('XXXXXXXXX_/XXXXXXXXX_/XX_XXXXXXX/XXXXXXXXX_', 'SZJOLT', dig, true);
  expect(overallOf(level)).toBeGreaterThanOrEqual(6);
});

test('a clear rates much the same when its goal is worded as lines or as a dig', () => {
  for (const level of drafts(4, 12)) {
    for (const worded of [asLines(level), { ...level, goal: dig }])
      expect(Math.abs(overallOf(worded) - overallOf(level))).toBeLessThan(1);
  }
});

test.each([
  levelOf('XXXXXXXXX_/XXX_XXXXXX/XXXXXX_XXX', 'ILZ', dig),
  levelOf('XXX____XXX/XXX____XXX/XXX___XXXX/XXX_X_XXXX', 'JLL', { type: 'combo', clears: 3 }),
  levelOf('___XXXXX__/_____XXXX_/____XXXXX_/XXX__XXXXX/XXX_XXXXXX', 'LT', {
    type: 'spin',
    lines: 2,
  }),
])('a piece that must only be dumped adds next to nothing to a $goal.type', (level) => {
  expect(overallOf({ ...level, queue: `O${level.queue}` })).toBeCloseTo(overallOf(level), 0);
});

test('a T-spin whose slot one piece finishes asks only for the spin', () => {
  const level = levelOf(
    '________XX/_______XXX/XXXXX__XXX/XXXXXX_XXX',
    'TI',
    { type: 'spin', lines: 2 },
    true,
  );
  expect(analysed(level).rating.dimensions.deduction).toBeLessThan(1);
});

test('colours do not count, and pitfalls lie in empty cells', () => {
  for (const level of drafts(4, 8)) {
    const { rating, hardness } = analysed(level);
    const coloured = { ...level, field: level.field.map((row) => row.replaceAll('X', 'S')) };
    expect(analysed(coloured).rating).toEqual(rating);
    for (const { cell } of hardness.pitfalls)
      expect(matrixOf(level.field)[cell[0]][cell[1]]).toBe('_');
  }
});

/** A second player. It shares with the first only the list of reachable places, and likes other things. */
function secondEffort({ field, queue, hold }, seed, known) {
  const random = seededRandom('second', seed);
  const lost = new Set();
  let effort = 0;
  const optionsOf = (matrix, piece, lines) =>
    placesFor(matrix, piece).flatMap((block) => {
      const cells = cellsOf(block);
      if (cells.some(([row]) => row < 22 - lines)) return [];
      const locked = lock(matrix, block);
      const { matrix: next, cleared } = clearRows(locked);
      const box = next.slice(22 - lines + cleared);
      let pocket = 0;
      for (let column = 0; column < 10; column++) {
        pocket += box.filter((row) => row[column] === '_').length;
        if (!box.some((row) => row.startsWith('__', column)) && pocket % 4 !== 0) return [];
      }
      const holes = cells.filter(([row, column]) => locked[row + 1]?.[column] === '_').length;
      const isTucked = cells.some(([row, column]) =>
        matrix.slice(0, row).some((it) => it[column] !== '_'),
      );
      return [{ next, lines: lines - cleared, dislike: 2 * holes + Number(isTucked) }];
    });
  function play(matrix, pieces, lines) {
    const key = matrix.slice(22 - lines).join() + pieces;
    if (lines === 0 || effort > 1500) return true;
    if (!known.has(key)) {
      const deals = [...pieces.slice(0, hold ? 2 : 1)].flatMap((piece, index) =>
        optionsOf(matrix, piece, lines).map((it) => ({
          ...it,
          rest: pieces.slice(0, index) + pieces.slice(index + 1),
        })),
      );
      known.set(key, deals);
    }
    const ranked = known
      .get(key)
      .map((it) => [it.dislike + random.below(300) / 100, it])
      .sort((a, b) => a[0] - b[0]);
    for (const [, { next, rest, lines: left }] of ranked) {
      if (lost.has(next.slice(22 - left).join() + rest)) continue;
      effort++;
      if (play(next, rest, left)) return true;
    }
    lost.add(key);
    return false;
  }
  play(matrixOf(field), queue, (field.join('').replaceAll('_', '').length + 4 * queue.length) / 10);
  return effort;
}

test.each([3, 4, 6])('with %i pieces, it agrees with a second player', (pieces) => {
  const levels = drafts(pieces, 40);
  const efforts = levels.map((level) => {
    const known = new Map();
    return Array.from({ length: 24 }, (_, seed) =>
      Math.log(secondEffort(level, seed, known)),
    ).reduce((a, b) => a + b);
  });
  const agreement = sampleRankCorrelation(
    levels.map((level) => analysed(level).rating.overall),
    efforts,
  );
  expect(agreement).toBeGreaterThanOrEqual(0.7);
});
