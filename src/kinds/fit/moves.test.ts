import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit } from './index.ts';
import type { FitLevel } from './level.ts';
import { cutOf, looseOf } from './test-support/levels.ts';
import type { FitMove } from './types.ts';

const example = cutOf(['AAAB', 'CDDB', 'CCEE']);
const played = (level: FitLevel, moves: FitMove[]) =>
  moves.reduce((state, move) => fit.apply(level, state, move), fit.start(level));

test('the walk solves the level, and no less of it does', () => {
  const moves = fit.analyse(example).walk.map(({ move }) => move);
  expect(fit.isSolved(example, played(example, moves))).toBe(true);
  expect(fit.isSolved(example, played(example, moves.slice(1)))).toBe(false);
});

test('any tiling wins', () => {
  const level = cutOf(['ABB']);
  const state = played(level, [
    { piece: 'B', at: [0, 0] },
    { piece: 'A', at: [0, 2] },
  ]);
  expect(fit.isSolved(level, state)).toBe(true);
});

test.each<[string, FitMove]>([
  ['overlaps', { piece: 'B', at: [0, 2] }],
  ['leaves the board', { piece: 'B', at: [2, 0] }],
  ['lies between cells', { piece: 'D', at: [1, 0.5] }],
  ['turns', { piece: 'B', at: [1, 0], turn: 1 }],
  ['names no piece', { piece: 'Z', at: [1, 0] }],
  ['takes back a piece in hand', { piece: 'B', at: null }],
])('a move that %s is refused', (_, move) => {
  const state = played(example, [{ piece: 'A', at: [0, 0] }]);
  expect(fit.apply(example, state, move)).toBe(state);
});

test('a hint takes a piece back only when the position is lost', () => {
  const hintAfter = (move: FitMove) => fit.hint(example, played(example, [move]))?.move;
  expect(hintAfter({ piece: 'A', at: [1, 0] })).toEqual({ piece: 'A', at: null });
  const level = cutOf(['ABB']);
  const state = played(level, [{ piece: 'B', at: [0, 0] }]);
  expect(fit.hint(level, state)?.move).toMatchObject({ piece: 'A', at: [0, 2] });
});

test('hints lead from any position to a solve', () => {
  const levels = fc.constantFrom(
    example,
    cutOf(['AABBC', 'AD.BC', 'DDEEC', 'FFFE.']),
    looseOf(3, 3, ['##', '##', '#/#', '###']),
  );
  const move = fc.record({
    piece: fc.constantFrom(...'ABCDEF'),
    at: fc.tuple(fc.nat(3), fc.nat(3)),
    turn: fc.oneof(fc.constant(0), fc.nat(7)),
  });
  const turnings = fc.constantFrom('none', 'rotate', 'flip');
  const moveLists = fc.array(move, { maxLength: 30, size: 'max' });
  const property = fc.property(levels, turnings, moveLists, (plain, turning, moves) => {
    const level = { ...plain, turning };
    let state = played(level, moves);
    for (let step = 0; step < 2 * level.pieces.length; step++) {
      const hint = fit.hint(level, state);
      if (hint) state = fit.apply(level, state, hint.move);
    }
    expect(fit.isSolved(level, state)).toBe(true);
    expect(fit.hint(level, state)).toBeNull();
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each<[unknown, RegExp]>([
  [null, /3 rows of 4 labels/],
  [['AAAB', 'CDDB', 'CCE.'], /leaves row 3, column 4 empty/],
  [['AAAB', 'CDDB', 'CCEZ'], /"Z".*no piece/],
  [['AAAB', 'CDDB', 'CCDD'], /does not use E/],
  [['AAAB', 'CDEB', 'CCEB'], /not a way that E can lie/],
])('a false solution is caught: %j', (solution, fault) => {
  expect(fit.checkSolution(example, solution).join(' ')).toMatch(fault);
});

test('a solution may turn and mirror only as the level allows', () => {
  const level = cutOf(['AAAB', 'ABBB']);
  const holds = (turning: FitLevel['turning'], solution: string[]) =>
    fit.checkSolution({ ...level, turning }, solution).length === 0;
  const turnings = ['none', 'rotate', 'flip'] as const;
  expect(turnings.map((each) => holds(each, ['BBBA', 'BAAA']))).toEqual([false, true, true]);
  expect(turnings.map((each) => holds(each, ['BAAA', 'BBBA']))).toEqual([false, false, true]);
  expect(fit.checkSolution(cutOf(['A.']), ['AA'])[0]).toMatch(/not on the board/);
});
