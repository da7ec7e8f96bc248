import { describe, expect, it } from 'vitest';
import { cellsOf, shapeOf } from '../../../kit/cell.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import { outlineOf } from '../shape.ts';
import { resized } from './board-edits.ts';
import { continued, editOf, gestureAt } from './gesture.ts';
import { snapped } from './seating.ts';

function cut(text) {
  const rows = text.split('/');
  const pieces = [...new Set(text.replace(/[^A-Z]/g, ''))].map((id) => {
    const { shape, at } = shapeOf(cellsWhere(rows, (letter) => letter === id));
    return { id, shape, home: at };
  });
  return { kind: 'fit', rows: rows.length, cols: rows[0].length, pieces };
}

function drawn(level) {
  const rows = outlineOf(level).map((row) => [...row]);
  for (const { id, shape, home } of level.pieces) {
    for (const [row, column] of home ? cellsOf(shape, home) : []) rows[row][column] = id;
  }
  return rows.map((row) => row.join('')).join('/');
}

function stroke(level, tool, knife, from, to) {
  const centre = ([row, column]) => ({ x: column + 0.5, y: row + 0.5 });
  const gesture = gestureAt(level, tool, knife, centre(from));
  return editOf(level, continued(level, gesture, centre(to))).level;
}

describe('a stroke', () => {
  it.each([
    ['paints a new piece', '###/###', 'paint', [0, 0], [0, 2], 'AAA/###'],
    ['grows a piece over another', 'ABB/ABB', 'paint', [0, 0], [0, 2], 'AAA/ABB'],
    ['drops a piece that it covers', 'AB', 'paint', [0, 0], [0, 1], 'AA'],
    ['splits a piece in three', 'AAAA/AAAA', 'split', [0, 2], [1, 2], 'AABC/AABC'],
    ['merges what it crosses', 'ABC/ABC', 'merge', [0, 1], [0, 2], 'ABB/ABB'],
    ['erases', 'AAB', 'erase', [0, 1], [0, 2], 'A##'],
  ])('%s', (_, before, knife, from, to, after) => {
    expect(drawn(stroke(cut(before), 'cut', knife, from, to))).toBe(after);
  });

  it('makes a hole, and fills it again', () => {
    const holed = stroke(cut('AAB/AAB'), 'outline', 'paint', [0, 0], [0, 0]);
    expect(drawn(holed)).toBe('.AB/AAB');
    expect(stroke(holed, 'outline', 'paint', [0, 0], [0, 0]).outline).toBeUndefined();
  });

  it('draws a loose piece beside the board, which gets a home when it is dragged in', () => {
    const loose = stroke(cut('##/##'), 'cut', 'paint', [3, 0], [3, 1]);
    expect(loose.pieces).toEqual([{ id: 'A', shape: ['##'], seat: [3, 0] }]);
    expect(drawn(stroke(loose, 'cut', 'paint', [3, 0], [1, 0]))).toBe('##/AA');
  });
});

it('crops the pieces with the board', () => {
  expect(drawn(resized(cut('AAB/CCB'), 2, 3))).toBe('AA/CC/##');
});

it.each([
  [
    [-1.1, 0.4],
    [-1.28, 0],
  ],
  [
    [0.3, 3.1],
    [0, 3.28],
  ],
  [
    [-1.05, -2.05],
    [-1, -2],
  ],
  [
    [0.4, 0.6],
    [0, 1],
  ],
])('snaps a seat at %j to %j', (wanted, seat) => {
  const level = cut('AAB/CCB');
  expect(snapped(level, { piece: level.pieces[0], shape: ['##'], at: [0, 0] }, wanted)).toEqual(
    seat,
  );
});
