import { expect, it } from 'vitest';
import { apply, start } from '../moves.ts';
import { moveOfStroke } from './strokes.ts';

const row = (letters) => ({
  kind: 'tents',
  grid: [letters],
  rowClues: [null],
  colClues: [...letters].map(() => null),
});
const played = (level, ...strokes) =>
  strokes.reduce((state, columns) => {
    const trail = columns.map((column) => [0, column]);
    return apply(level, state, moveOfStroke(level, state, 'T', trail));
  }, start(level));

it('pitches and links a tent by a drag from its tree, and drops the link with the tent', () => {
  const level = row('RX');
  expect(played(level, [0, 1])).toMatchObject({
    grid: ['RT'],
    links: [{ tree: [0, 0], tent: [0, 1] }],
  });
  expect(played(level, [0, 1], [1, 0])).toMatchObject({ grid: ['RT'], links: [] });
  expect(played(level, [0, 1], [1])).toMatchObject({ grid: ['RX'], links: [] });
});

it('sweeps grass around trees, and clears it from grass', () => {
  expect(played(row('XRXX'), [0, 1, 2]).grid).toEqual(['GRGX']);
  expect(played(row('XRXX'), [0, 1, 2], [2, 3]).grid).toEqual(['GRXX']);
});

it('leaves trees and given cells as they are', () => {
  expect(played(row('RTG'), [0], [1], [2], [2, 1]).grid).toEqual(['RTG']);
});

it('ticks off a clue', () => {
  const level = { ...row('RXXX'), rowClues: [1] };
  expect(played(level, [4]).ticks).toEqual([{ axis: 'row', index: 0 }]);
});
