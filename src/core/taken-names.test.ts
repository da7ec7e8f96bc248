import { expect, test } from 'vitest';
import { registry } from '../kinds/index.ts';
import { levelOfStage } from './pack/stage.ts';

const stack = { kind: 'stack', field: [], queue: 'I', hold: true, goal: { type: 'clear' } };
const fit = { kind: 'fit', rows: 1, cols: 1 };
const piece = { id: 'A', shape: ['#'], home: [0, 0] };
const read = (level, modelVersion) =>
  levelOfStage(registry, { ...level, rating: { modelVersion } });

test('a stage from 0.1.0 keeps its own fields, and is the puzzle that it was', () => {
  expect(read({ ...stack, rules: 'House', held: 'T', own_held: 1 }, '1')).toEqual({
    ...stack,
    ...{ own_rules: 'House', own_own_held: 'T', own_held: 1 },
  });
  expect(read({ ...fit, pieces: [{ ...piece, given: true }] }, '1').pieces).toEqual([
    { ...piece, own_given: true },
  ]);
});

test('a later stage means the new fields', () => {
  expect(read({ ...stack, held: 'T' }, '2').held).toBe('T');
});
