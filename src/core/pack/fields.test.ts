import { expect, test } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { parted, withWorkshopOf } from './fields.ts';

const tents = {
  kind: 'tents',
  id: 'a',
  title: 'A',
  grid: ['RXX'],
  rowClues: [1],
  colClues: [0, 1, 0],
};
const editor = { cluesFollow: true, tents: [[0, 1]] };
const piece = { id: 'A', shape: ['#'], home: [0, 0], seat: [2, 0] };
const fit = { kind: 'fit', id: 'f', rows: 1, cols: 1, pieces: [piece] };
const stack = { kind: 'stack', field: [], queue: 'I', hold: true, goal: { type: 'clear' } };

test.each([
  [tents, { tags: ['cut-if-late'], internalNote: 'x', editor }, ['tags', 'internalNote', 'editor']],
  [fit, { pieces: [{ ...piece, pinned: true }], leastKept: 0.5 }, ['pieces.pinned', 'leastKept']],
  [stack, { goal: { type: 'clear', todo: 'x' } }, ['goal.todo']],
])('%j ships without its workshop', (level, workshop, leftOut) => {
  const whole = { ...level, ...workshop };
  expect(parted(registry, whole, [])).toEqual({ shipped: level, leftOut });
  expect(parted(registry, whole, leftOut)).toEqual({ shipped: whole, leftOut: [] });
  expect(withWorkshopOf(registry, whole, level, [])).toEqual(whole);
});

test('a declared part of a field ships without the rest of it', () => {
  const level = { ...tents, look: { sky: 'grey', todo: 'x' } };
  expect(parted(registry, level, ['look.sky']).shipped.look).toEqual({ sky: 'grey' });
  const stage = { ...tents, look: { sky: 'blue' } };
  expect(withWorkshopOf(registry, level, stage, ['look.sky']).look).toEqual({
    sky: 'blue',
    todo: 'x',
  });
});

test("a stage decides what ships, and an older export's tags do not replace newer ones", () => {
  const own = { ...tents, tags: ['new'], theme: 'sand', par: 3 };
  const stage = { ...tents, title: 'B', tags: ['old'], theme: 'snow', note: 'x' };
  expect(withWorkshopOf(registry, own, stage, ['theme', 'par'])).toEqual({
    ...stage,
    tags: ['new'],
  });
});

test('a plan that no longer fits the puzzle stays valid, and no longer counts the clues', () => {
  const own = {
    ...tents,
    editor: {
      cluesFollow: true,
      tents: [
        [0, 1],
        [0, 2],
      ],
      note: 'x',
    },
  };
  const smaller = { ...tents, grid: ['RX'], colClues: [0, 1] };
  expect(registry.parseLevel(withWorkshopOf(registry, own, smaller, []))).toEqual({
    ...smaller,
    editor: { cluesFollow: false, tents: [[0, 1]], note: 'x' },
  });
});
