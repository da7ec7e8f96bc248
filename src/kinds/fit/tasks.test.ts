import { expect, test } from 'vitest';
import { unattended } from '../../kit/control.ts';
import type { FitLevel } from './level.ts';
import { checkOpening } from './opening/check.ts';
import { pictureOf } from './picture.ts';
import { tasks } from './tasks.ts';
import { cutOf } from './test-support/levels.ts';

const { scramble, reseat, 'auto-cut': autoCut } = tasks;
const board: FitLevel = { kind: 'fit', rows: 6, cols: 6, pieces: [] };
const { patch } = autoCut.run(board, { smallest: 3, largest: 5, seed: 'a' }, unattended);
const level = { ...board, ...patch };

test('an auto-cut comes with a sound opening', () => {
  expect(level.pieces.length).toBeGreaterThan(6);
  expect(checkOpening(level)).toEqual([]);
});

test('an auto-cut refuses sizes in the wrong order', () => {
  expect(() => autoCut.input.parse({ smallest: 5, largest: 3, seed: 1 })).toThrow(/less than/);
});

test('scrambling again with no seed gives another layout', () => {
  const once = scramble.run(level, undefined, unattended).patch;
  expect(scramble.run({ ...level, ...once }, undefined, unattended).patch).not.toEqual(once);
});

test('a task that can do nothing says why', () => {
  const pinned = { ...level, pieces: level.pieces.map((piece) => ({ ...piece, pinned: true })) };
  expect(() => scramble.run(board, {}, unattended)).toThrow(/no pieces/);
  expect(() => scramble.run(pinned, {}, unattended)).toThrow(/Every piece is pinned/);
  expect(() => reseat.run(level, { piece: '?' }, unattended)).toThrow(/no piece "\?"/);
});

test('a scramble does more than swap twins', () => {
  let level = cutOf(['AABBE', 'CCDDE']);
  for (let seed = 0; seed < 20; seed++) {
    const next = { ...level, ...scramble.run(level, { seed: `${seed}` }, unattended).patch };
    expect(pictureOf(next).svg).not.toBe(pictureOf(level).svg);
    level = next;
  }
});
