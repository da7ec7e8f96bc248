import { expect, it } from 'vitest';
import { slotCorner, topRowFor } from '../play/layout.ts';
import { mirrored } from './board-edits.ts';
import { carrying, clickOf, continued, editOf, gestureAt, turned } from './gesture.ts';

const level = (field, queue = '') => ({
  kind: 'stack',
  field,
  queue,
  hold: true,
  goal: { type: 'clear' },
});
const brush = (tool) => ({ tool, colour: 'X', piece: 'T', rotation: 0 });
const cell = (row, column) => ({ x: column + 0.5, y: row + 0.5 });
const inQueue = (index) => {
  const { x, y } = slotCorner(topRowFor(0), index);
  return { x: x + 1, y: y + 0.5 };
};
const dragged = (from, tool, start, end) =>
  editOf(from, continued(gestureAt(from, brush(tool), start), end)).level;

it('paints along a sweep, and erases when the sweep begins on its own colour', () => {
  const painted = dragged(level([]), 'paint', cell(21, 0), cell(21, 5));
  expect(painted.field).toEqual(['XXXXXX____']);
  expect(dragged(painted, 'paint', cell(21, 5), cell(21, 0)).field).toEqual([]);
});

it('drops a turned piece on the nearest free cells', () => {
  const piece = turned(carrying('T', 0, cell(20, 4)), 2);
  expect(editOf(level(['XXXX_XXXXX']), piece).level.field).toEqual(['___TTT____', 'XXXXTXXXXX']);
});

it('turns a piece of the field that is clicked, and moves one to the queue', () => {
  const field = level(['_T________', 'TTT_______'], 'I');
  const held = gestureAt(field, brush('piece'), cell(21, 1));
  expect(clickOf(field, held, 'piece').level.field).toEqual([
    '_T________',
    '_TT_______',
    '_T________',
  ]);
  expect(dragged(field, 'piece', cell(21, 1), inQueue(0))).toMatchObject({
    field: [],
    queue: 'TI',
  });
});

it('reorders the queue, and removes what is dragged away', () => {
  expect(dragged(level([], 'IOT'), 'paint', inQueue(0), inQueue(2)).queue).toBe('OTI');
  expect(dragged(level([], 'IOT'), 'paint', inQueue(1), cell(15, -4)).queue).toBe('IT');
});

it('mirrors the pieces with the field', () => {
  expect(mirrored(level(['JJJ______X'], 'STL'))).toMatchObject({
    field: ['X______LLL'],
    queue: 'ZTJ',
  });
});
