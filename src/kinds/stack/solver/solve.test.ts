import { expect, test } from 'vitest';
import { Cancelled } from '../../../kit/errors.ts';
import { firstSuccesses } from '../../../kit/generator.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import { carve } from '../generator/carve.ts';
import { comboSetUp, spinSetUp } from '../generator/set-ups.ts';
import { matrixOf, type StackLevel } from '../level.ts';
import { drop, fits, isSteeringKey, steer } from '../matrix.ts';
import { cellsOf, pieceNames } from '../pieces.ts';
import { efforts } from './plainest.ts';
import { spawnOf } from '../srs.ts';
import { walkOf } from '../walk.ts';
import { start } from '../moves.ts';
import type { Placement } from '../types.ts';
import { placesFor, routeTo } from './routes.ts';
import { solve } from './solve.ts';
import { replaysToGoal, waysToLock, solutionsByBruteForce } from './test-support/brute-force.ts';

const levelOf = (
  field: string[],
  queue: string,
  goal: StackLevel['goal'] = { type: 'clear' },
  hold = true,
): StackLevel => ({ kind: 'stack', field, queue, hold, goal });

const oneLine = { type: 'lines', lines: 1 } as const;

const repeated = (row: string, times: number) => Array<string>(times).fill(row);

function randomField(random: Random, height: number, gapWidth: number, percentFilled: number) {
  const left = random.below(11 - gapWidth);
  const cellAt = (x: number) =>
    x < left || x >= left + gapWidth || random.below(100) < percentFilled ? 'X' : '_';
  return Array.from({ length: height }, () =>
    Array.from({ length: 10 }, (_, x) => cellAt(x)).join(''),
  );
}

const randomRules = (random: Random) => ({
  kicks: random.pick(['srs', 'srs+'] as const),
  halfTurn: random.below(2) > 0,
  softDrop: random.below(4) > 0,
});

function checkedCount(level: StackLevel) {
  const { count, exact, solution } = solve(level, { stopAt: Infinity });
  const expected = { count: solutionsByBruteForce(level).length, exact: true };
  expect({ count, exact }, JSON.stringify(level)).toEqual(expected);
  expect(solution !== null && replaysToGoal(level, solution)).toBe(count > 0);
  return count;
}

test('placements and routes agree with play, at every height and under any rules', () => {
  const random = seededRandom('placements');
  for (let round = 0; round < 176; round++) {
    const matrix = matrixOf(randomField(random, 1 + (round % 22), 10, 10 + random.below(25)));
    const piece = random.pick(pieceNames);
    const spawn = spawnOf(piece);
    const rules = randomRules(random);
    const level = { ...levelOf(matrix, piece), rules };
    const state = { ...start(level), matrix, active: spawn, isOver: false };
    const expected = fits(matrix, spawn) ? [...waysToLock(level, state).keys()] : [];
    const blocks = placesFor(matrix, piece, rules);
    expect(blocks.map((block) => cellsOf(block).join(';')).sort()).toEqual(expected.sort());
    for (const block of random.shuffled(blocks).slice(0, 4)) {
      const keys = [...routeTo(matrix, block, rules).keys].filter(isSteeringKey);
      const steered = keys.reduce((moved, key) => steer(matrix, moved, key, rules.kicks), spawn);
      expect(cellsOf(drop(matrix, steered))).toEqual(cellsOf(block));
    }
  }
});

test('a route names what it needs', () => {
  const flat = { piece: 'O', rotation: 0, row: 20, column: 0 } as const;
  expect(routeTo(matrixOf([]), flat)).toEqual({ keys: '<<<<V', needs: [] });
  const roofed = matrixOf(['XX________', '__________', '__________']);
  expect(routeTo(roofed, flat).needs).toEqual(['tuck']);
  const slot = matrixOf(['XX__XXXXXX', 'XXX__XXXXX']);
  expect(routeTo(slot, { piece: 'Z', rotation: 0, row: 20, column: 2 }).needs).toEqual(['kick']);
});

test('counts for the lines goal match brute force', () => {
  const random = seededRandom('lines');
  const counts = Array.from({ length: 14 }, (_, round) => {
    const height = round % 2 ? 18 + random.below(4) : 2 + random.below(3);
    const queue = random.pick(pieceNames) + random.pick(pieceNames);
    const goal = { type: 'lines', lines: 1 + random.below(3) } as const;
    return checkedCount(levelOf(randomField(random, height, 4, 30), queue, goal, round % 3 > 0));
  });
  expect(counts).toContain(0);
  expect(counts.filter((count) => count > 1).length).toBeGreaterThan(1);
});

test.each(['combo', 'dig', 'spin', 'lines', 'clear'])(
  'counts for a %s match brute force, with useAll, a held piece and any rules',
  (type) => {
    const random = seededRandom('goals', type);
    const seen = new Set<string>();
    for (let round = 0; round < (type === 'clear' ? 40 : 16); round++) {
      const count = 2 + Number(type === 'combo' || type === 'clear');
      const spin = { type: 'spin', lines: 1 + random.below(2), mini: round % 5 === 0 } as const;
      const rules = { ...randomRules(random), ...(type === 'spin' && { softDrop: true }) };
      const setUp = () =>
        type === 'spin'
          ? spinSetUp(1 + (round % 2), spin, random)
          : type === 'combo'
            ? comboSetUp(2, rules, random)
            : carve(2 + (round % 2) * (count - 2), 30, random);
      const [{ field, pieces }] = firstSuccesses(1, setUp);
      const hand = random.shuffled(
        [...pieces, random.pick(pieceNames)].slice(0, round % 3 ? count : pieces.length),
      );
      if (type === 'combo' && hand.length > 2 && round !== 1) hand.pop();
      const goal = {
        spin,
        combo: { clears: 2 },
        lines: { lines: 1 + (round % 4) },
        clear: { lines: field.length },
      }[type];
      const level = {
        ...levelOf(
          type === 'dig' ? field.map((row, y) => (y % 2 ? row.replaceAll('X', 'J') : row)) : field,
          hand.join(''),
          { ...goal, type },
          round % 3 > 0,
        ),
        ...(round % 4 === 1 && { held: hand[0], queue: hand.slice(1).join('') }),
        useAll: random.below(2) > 0,
        rules,
      };
      seen.add(`${level.useAll} ${checkedCount(level) > 0}`);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['true true', 'false true', 'true false']));
  },
);

test('counts and plainest solutions for clearing the matrix match brute force', () => {
  const random = seededRandom('clear');
  let [unsolvable, improved] = [0, 0];
  for (let round = 0; round < 48; round++) {
    const carving = carve(3 + (round % 2), 60, random);
    if (!carving) continue;
    const { field, pieces } = carving;
    const spare = round % 3 === 0 ? random.pick(pieceNames) : '';
    const queue = random.shuffled(pieces).join('') + spare;
    const level = levelOf(field, queue, { type: 'clear', lines: field.length }, round % 4 < 2);
    const solutions = solutionsByBruteForce(level);
    const { count, exact, solution } = solve(level, { plainest: true, stopAt: Infinity });
    expect({ count, exact }, JSON.stringify(level)).toEqual({
      count: solutions.length,
      exact: true,
    });
    if (!solution) {
      unsolvable++;
      continue;
    }
    const effortOf = (way: Placement[]) =>
      walkOf(level, way)
        .flatMap(({ needs }) => needs)
        .reduce((sum, need) => sum + efforts[need], 0);
    expect(replaysToGoal(level, solution)).toBe(true);
    expect(effortOf(solution), JSON.stringify(level)).toBe(
      Math.min(...solutions.flat().map(effortOf)),
    );
    if (effortOf(solve(level).solution!) > effortOf(solution)) improved++;
  }
  expect(unsolvable).toBeGreaterThan(5);
  expect(improved).toBeGreaterThan(1);
});

test.each([
  ['two orders of one solution', levelOf(repeated('XXXXXX____', 2), 'II'), 1],
  ['pieces that interlock', levelOf(repeated('XXXXXX____', 2), 'JJ'), 1],
  ['a full row at the start', levelOf(['XXXXXXXXXX', 'XXXXXX____'], 'I'), 1],
  ['a blocked spawn', levelOf(['___X______', ...repeated('XXXXXXXXX_', 20)], 'TI', oneLine), 0],
  ['rows that float', levelOf(['XXXXXXX___', 'XXXXXXXXX_', '__________'], 'J'), 1],
  ['the wrong number of lines', levelOf(['XXXXXX____'], 'I', { type: 'clear', lines: 2 }), 0],
  [
    'a lock in the spawn area',
    levelOf(['XXX____XXX', ...repeated('X_XXXXXXXX', 20)], 'I', oneLine),
    0,
  ],
  ['a goal that full rows meet at once', levelOf(['XXXXXXXXXX'], 'O', oneLine), 9],
  ['no pieces', levelOf([], ''), 0],
])('%s', (_, level, count) => {
  expect(checkedCount(level)).toBe(count);
});

test('the matrix may be cleared above the height of the field', () => {
  const level = levelOf(['XXXXXXXX__'], 'IIO');
  const { count, solution } = solve(level, { stopAt: Infinity });
  expect([count, replaysToGoal(level, solution!)]).toEqual([1, true]);
});

test('a position in mid-play uses its held piece, also after the queue', () => {
  const level = { ...levelOf(['XXXXXX____'], 'O'), held: 'I' as const };
  expect(solve(level).solution).toMatchObject([{ isHeld: true }]);
  expect(solve(level, {}, { ...start(level), canHold: false }).count).toBe(0);
  expect(solve({ ...level, queue: '' }).solution).toMatchObject([{ isHeld: false }]);
});

test('the longest queue is played out', () => {
  const queue = 'IOTSZJL'.repeat(10).slice(0, 64);
  const level = levelOf([], queue, { type: 'lines', lines: 24 });
  expect(replaysToGoal(level, solve(level).solution!)).toBe(true);
});

test('a count that is cut short is not exact', () => {
  const position = levelOf([], 'IOTSZJL', { type: 'lines', lines: 1 });
  expect(solve(position, { budget: 5 })).toEqual({
    count: 0,
    exact: false,
    solution: null,
    listed: [],
  });
  expect(solve(position, { stopAt: 2 })).toMatchObject({ count: 2, exact: false });
  const notes: (string | undefined)[] = [];
  const control = {
    checkpoint() {
      if (notes.length > 0) throw new Cancelled();
    },
    report: ({ note }: { note?: string }) => void notes.push(note),
  };
  expect(() => solve(position, { control, stopAt: Infinity })).toThrow(Cancelled);
  expect(notes[0]).toMatch(/^At least [\d,]+ solutions$/);
});
