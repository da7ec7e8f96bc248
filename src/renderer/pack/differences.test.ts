import { expect, test } from 'vitest';
import { partsOfLevel } from '../../core/source/entries.ts';
import { registry } from '../../kinds/index.ts';
import { differencesOf } from './differences.ts';

const level = { kind: 'tents', grid: ['XX', 'RX'], rowClues: [0, 1], colClues: [0, 1] };
const rowsOf = (conflict) => differencesOf(conflict).map(Object.values);

test('a conflict names each disputed value, and no other', () => {
  const ours = { ...level, title: 'Oak', par: 3, tags: ['merges by itself'] };
  const theirs = { ...level, title: 'Elm', grid: ['XX', 'XR'], colClues: [0, null] };
  expect(
    rowsOf({
      key: 'level/a',
      parts: ['puzzle', 'title', 'par', '$price', '$place'],
      ours: { ...partsOfLevel(registry, ours), $price: 5, $place: { rank: 'a0' } },
      theirs: { ...partsOfLevel(registry, theirs), $price: 6, $place: { rank: 'a1' } },
    }),
  ).toEqual([
    ['grid 2', 'RX', 'XR'],
    ['colClues', '0, 1', '0, none'],
    ['title', 'Oak', 'Elm'],
    ['par', '3', 'none'],
    ['price', '5', '6'],
    ['place', 'earlier', 'later'],
  ]);
});

test("a pack's setting is named by its path", () => {
  const [ours, theirs] = [1, 2].map((base) => ({ economy: { by: 'load', base } }));
  expect(rowsOf({ key: 'pack', parts: ['economy'], ours, theirs })).toEqual([
    ['economy base', '1', '2'],
  ]);
});

test('two chapters go by their names', () => {
  const [ours, theirs] = ['a', 'b'].map((chapter) => ({ $place: { chapter, rank: 'a0' } }));
  const conflict = { key: 'level/a', parts: ['$place'], ours, theirs };
  expect(differencesOf(conflict, [{ id: 'a', name: 'Woods', stages: [] }])).toEqual([
    { name: 'chapter', ours: 'Woods', theirs: 'a new chapter' },
  ]);
});
