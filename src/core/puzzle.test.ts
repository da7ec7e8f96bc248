import { expect, test } from 'vitest';
import { registry } from '../kinds/index.ts';
import { isSamePuzzle } from './puzzle.ts';

const tents = { kind: 'tents', grid: ['RX', 'XX'], rowClues: [1, 0], colClues: [0, 1] };
const corner = { id: 'A', shape: ['##', '#.'], home: [0, 0] };
const dot = { id: 'B', shape: ['#'], home: [1, 1] };
const fit = { kind: 'fit', rows: 2, cols: 2, pieces: [corner, dot] };
const turned = { ...corner, shape: ['.#', '##'] };
const goal = { type: 'lines', lines: 1 };
const stack = { kind: 'stack', field: ['XXXXXX____'], queue: 'I', hold: false, goal };

test.each([
  [tents, { id: 'a', title: 'A', tags: ['late'], internalNote: 'x' }],
  [tents, { editor: { cluesFollow: false, tents: [] } }],
  [fit, { pieces: [dot, { ...corner, id: 'Z', seat: [5, 5], pinned: true }] }],
  [fit, { outline: ['##', '##'], turning: 'none', screen: { width: 4, height: 3 } }],
  [{ ...fit, turning: 'rotate' }, { pieces: [turned, dot] }],
  [stack, { field: ['__________', 'IIIIOO____'], goal: { ...goal, note: 'x' } }],
])('%j is the same puzzle with %j', (level, change) => {
  expect(isSamePuzzle(registry, level, { ...level, ...change })).toBe(true);
});

test.each([
  [tents, { rowClues: [1, null] }],
  [tents, { grid: ['RX', 'XG'] }],
  [fit, { turning: 'rotate' }],
  [fit, { pieces: [turned, dot] }],
  [fit, { outline: ['##', '#.'] }],
  [stack, { hold: true }],
  [stack, { queue: 'IO' }],
  [stack, { goal: { type: 'clear', lines: 1 } }],
])('%j is another puzzle with %j', (level, change) => {
  expect(isSamePuzzle(registry, level, { ...level, ...change })).toBe(false);
});
