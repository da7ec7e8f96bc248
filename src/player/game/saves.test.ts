import { expect, test } from 'vitest';
import { newRun } from '../session/use-play.ts';
import { Saves } from './saves.ts';

const level = { title: 'A', kind: 'tents', id: 'a' };
const solved = () => ({ ...newRun(level, ''), outcome: 'solved' as const });

function storage() {
  const items = new Map<string, string>();
  const store = {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index],
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  };
  return { items, store, open: (id = 'pack') => new Saves(id, () => store) };
}

test('only a first clear pays, and only in its own pack', () => {
  const { open } = storage();
  open().keep(solved(), 7);
  open().keep(solved(), 9);
  expect([open().coins, open().runs.length, open('pac').coins]).toEqual([7, 2, 0]);
});

test('a run is resumed only on the level that it was played on', () => {
  const { open } = storage();
  const run = newRun(level, '');
  open().keep(run, 7);
  expect(open().lastRunOf(level)?.id).toBe(run.id);
  expect(open().lastRunOf({ ...level, title: 'B' })).toBeUndefined();
});

test.each(['{', 'null', '{"events":3}'])('a run damaged to %s loses nothing else', (text) => {
  const { items, open } = storage();
  const [lost, kept] = [solved(), solved()];
  for (const run of [lost, kept]) open().keep(run, 7);
  items.set(
    [...items.keys()].find((key) => key.endsWith(lost.id))!,
    text,
  );
  expect([open().coins, open().runs.map(({ id }) => id)]).toEqual([7, [kept.id]]);
});

test('full storage is reported, and progress stays in memory', () => {
  const { store, open } = storage();
  store.setItem = () => {
    throw new Error('Full');
  };
  const saves = open();
  saves.keep(solved(), 7);
  expect([saves.isLasting, saves.coins]).toEqual([false, 7]);
});
