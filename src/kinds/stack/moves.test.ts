import { describe, expect, test } from 'vitest';
import { checkSolution } from './check-solution.ts';
import type { StackLevel } from './level.ts';
import { apply, isSolved, start } from './moves.ts';

const base: StackLevel = {
  kind: 'stack',
  field: ['XXX____XXX'],
  queue: 'TIO',
  hold: true,
  goal: { type: 'clear' },
};

function play(keys: string, changes: Partial<StackLevel> = {}) {
  const level = { ...base, ...changes };
  const state = apply(level, start(level), { keys });
  return { ...state, piece: state.active?.piece, solved: isSolved(level, state) };
}

describe('play', () => {
  test('hold works once for each piece', () => {
    expect(play('hh')).toMatchObject({ piece: 'I', held: 'T', queue: 'O' });
    expect(play('h<<Vh')).toMatchObject({ piece: 'T', held: 'O', queue: '' });
  });

  test('the held piece follows the queue', () => {
    expect(play('h<<V', { queue: 'TI' })).toMatchObject({ piece: 'T', held: null });
  });

  test.each([
    ['', 'h', { hold: false }],
    ['', 'h', { queue: 'T' }],
    ['<<<', '<', {}],
    ['hV', 'V<h', {}],
  ])('after "%s", "%s" gives back the same state', (before, keys, changes) => {
    const level = { ...base, ...changes };
    const state = apply(level, start(level), { keys: before });
    expect(apply(level, state, { keys })).toBe(state);
  });

  test('each goal is judged by its own rule', () => {
    expect(play('', { field: [] }).solved).toBe(false);
    expect(play('hV').solved).toBe(true);
    expect(play('hV', { goal: { type: 'clear', lines: 2 } }).solved).toBe(false);
    const field = ['X_________', ...base.field];
    expect(play('hV', { field }).solved).toBe(false);
    expect(play('hV', { field, goal: { type: 'lines', lines: 1 } }).solved).toBe(true);
  });

  test('a blocked spawn or a lock in the top rows ends the game', () => {
    const tower = (height: number) => ({ field: Array<string>(height).fill('____X_____') });
    expect(play('', tower(21))).toMatchObject({ isOver: true, active: null });
    expect(play('V', tower(19))).toMatchObject({ isOver: true, placed: 1 });
  });
});

describe('checkSolution', () => {
  test.each([
    ['IVs', {}],
    ['I>Vs', { field: ['XXXX____XX', 'XXXXXXXXXX'] }],
    ['O<Vs O>Vs IVs', { field: ['XXX____XXX', 'XXX____XXX', 'XXX____XXX'], queue: 'IOO' }],
  ])('accepts %s', (script, changes) => {
    expect(checkSolution({ ...base, ...changes }, script)).toEqual([]);
  });

  test.each<[unknown, Partial<StackLevel>, string]>([
    [7, {}, 'must be a script'],
    ['IVs', { hold: false }, 'the queue does not offer'],
    ['IVs', { queue: 'TOI' }, 'the queue and hold do not offer'],
    ['I<VsIVs', { queue: 'I' }, 'Placement 2 (I)'],
    ['TVsc', {}, 'must be a piece'],
    ['IV', {}, 'leaves a full row'],
    ['TVs', {}, 'leaves blocks'],
    ['', { field: [] }, 'places no piece'],
    ['IVs', { goal: { type: 'lines', lines: 2 } }, 'clears 1 line, and the goal is 2'],
    ['TVs', { field: Array<string>(20).fill('____X_____') }, 'ends the game'],
  ])('refuses %j with %j', (script, changes, cause) => {
    expect(checkSolution({ ...base, ...changes }, script)).toEqual([
      expect.stringContaining(cause),
    ]);
  });
});
