import { expect, test } from 'vitest';
import { registry } from '../../kinds/index.ts';
import type { Cell } from '../../kit/cell.ts';
import type { Run } from './run.ts';
import { heatOf, summaryOf } from './summary.ts';

const left: Cell = [0, 0];
const right: Cell = [0, 1];
const run: Run = {
  id: 'r',
  version: 1,
  tester: '',
  startedAt: '2026-01-01T00:00:00Z',
  level: { kind: 'tents', id: 'a', grid: ['RX'], rowClues: [1], colClues: [0, 1] },
  elapsed: 900,
  outcome: 'solved',
  notes: [],
  events: [
    { type: 'move', at: 200, move: null, cells: [left, right], mistake: 'Dead end' },
    { type: 'hint', at: 300, step: 1, cells: [right] },
    { type: 'hint', at: 400, step: 2, cells: [right] },
    { type: 'back', at: 500, to: 0 },
    { type: 'move', at: 600, move: null, cells: [] },
    { type: 'move', at: 900, move: null, cells: [right] },
  ],
};

test('a hint counts once, and moves that were taken back count too', () => {
  expect(summaryOf(registry, run)).toMatchObject({
    moves: 3,
    hints: 1,
    mistakes: 1,
    hasProof: false,
  });
});

test('heat shares out all of the time, and adds up over runs', () => {
  const { time, hints, mistakes } = heatOf([run, run]);
  expect(time).toEqual([
    { cell: left, value: 200 },
    { cell: right, value: 1600 },
  ]);
  expect(hints).toEqual([{ cell: right, value: 2 }]);
  expect(mistakes.map(({ value }) => value)).toEqual([2, 2]);
});
