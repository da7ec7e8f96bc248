import { expect, test } from 'vitest';
import { tents } from './index.ts';
import { plainGrass } from './moves.ts';
import { bruteForce, levelOf, roughLevel } from './test-support/levels.ts';
import type { Link, TentsMove } from './types.ts';

const mark = (column: number, to: 'X' | 'T' | 'G', ...links: Link[]): TentsMove => ({
  marks: [{ cell: [0, column], to }],
  links,
});

test('trees, givens and cells off the board cannot change', () => {
  const level = levelOf('RTGX');
  const state = tents.start(level);
  for (const column of [0, 1, 2, 4, -1, 0.5]) {
    expect(tents.apply(level, state, mark(column, 'X'))).toBe(state);
  }
  expect(tents.apply(level, state, mark(3, 'T', { tree: [0, 0], tent: [0, 3] }))).toBe(state);
});

test('clearing a tent drops its link', () => {
  const level = levelOf('RX');
  const link: Link = { tree: [0, 0], tent: [0, 1] };
  const linked = tents.apply(level, tents.start(level), mark(1, 'T', link));
  expect(tents.apply(level, linked, mark(1, 'X'))).toEqual({ grid: ['RX'], links: [] });
  expect(tents.apply(level, linked, { marks: [], links: [], unlinks: [link] }).links).toEqual([]);
  expect(linked).toEqual({ grid: ['RT'], links: [link] });
});

test('a new link replaces the one at its tent', () => {
  const level = levelOf('RXR');
  const [left, right] = [0, 2].map((column): Link => ({ tree: [0, column], tent: [0, 1] }));
  const linked = tents.apply(level, tents.start(level), mark(1, 'T', left));
  expect(tents.apply(level, linked, mark(1, 'T', right)).links).toEqual([right]);
});

test('a board is solved by its tents alone, if they can be paired', () => {
  expect(tents.isSolved(levelOf('RXX'), { grid: ['RTX'], links: [] })).toBe(true);
  expect(tents.isSolved(levelOf('RXRXXRX'), { grid: ['RTRGTRT'], links: [] })).toBe(false);
});

test('hints lead to a solution from any position', () => {
  for (let seed = 0; seed < 60; seed++) {
    const level = roughLevel(seed);
    let state = tents.apply(level, tents.start(level), mark(0, seed % 2 ? 'T' : 'G'));
    for (let moves = 0; moves < 100; moves++) {
      const hint = tents.hint(level, state);
      if (!hint) break;
      state = tents.apply(level, state, hint.move);
    }
    expect(tents.isSolved(level, state), `seed ${seed}`).toBe(bruteForce(level).length > 0);
  }
});

test.each([
  [levelOf('RX'), null, 'must be 1 row of 2 letters'],
  [levelOf('RX'), ['RX'], 'each R, T or G'],
  [levelOf('RX'), ['TR'], 'changes the level at row 1, column 1'],
  [levelOf('RX/XR'), ['RT', 'TR'], 'touches another'],
  [levelOf('RX', 'x', 'x0'), ['RT'], 'Column 2 has 1 tent, but its clue is 0'],
  [levelOf('RX'), ['RG'], '0 tents for 1 tree'],
  [levelOf('RXRXXRX'), ['RTRGTRT'], 'cannot be paired'],
])('the checker refuses false solution %#', (level, solution, reason) => {
  expect(tents.checkSolution(level, solution).join(' ')).toContain(reason);
});

test('one action fills all plain grass, and a second changes nothing', () => {
  const level = levelOf('RXXX');
  const filled = tents.apply(level, tents.start(level), plainGrass(level, tents.start(level)));
  expect(filled.grid).toEqual(['RXGG']);
  expect(tents.apply(level, filled, plainGrass(level, filled))).toBe(filled);
});

test('a clue is ticked off and back, but a hidden one is not', () => {
  const level = levelOf('RX', '1');
  const tick = (axis: 'row' | 'column') => ({ marks: [], links: [], ticks: [{ axis, index: 0 }] });
  const ticked = tents.apply(level, tents.start(level), tick('row'));
  expect(ticked.ticks).toEqual([{ axis: 'row', index: 0 }]);
  expect(tents.apply(level, ticked, tick('column'))).toBe(ticked);
  expect(tents.apply(level, ticked, tick('row'))).toEqual(tents.start(level));
});
