import { expect, test } from 'vitest';
import { orderAsCampaign } from '../pack/campaign.ts';
import { blank, held, openWindow, settled, titlesOfNotices } from '../test-support/window.ts';
import { useCatalogue } from './catalogue.ts';
import { rework } from './fixes.ts';
import { edit } from './history.ts';
import { editLevel } from './level-edits.ts';
import { loadLevels } from './loading.ts';
import { renamePack } from './pack-edits.ts';
import { deleteSelected, moveSelected, select, selectAll, tagSelected } from './selection.ts';

const main = openWindow();
const state = useCatalogue.getState;
const pack = () => state().packs[0];
const retitle = (id) => editLevel('Rename', { ...held(id), title: 'Mine' });
const remove = (id) => edit('Delete', [{ type: 'deleteLevel', id }]);
const wasCalledOff = () => titlesOfNotices().some((title) => title.endsWith('was called off.'));

test.each([
  ['its level is edited', () => retitle('a'), false],
  ['its level is deleted', () => remove('a'), false],
  ['another level is edited', () => retitle('b'), true],
  ['another level is opened', () => useCatalogue.setState({ levelId: 'b' }), true],
])('a task during which %s', async (_name, meanwhile, applies) => {
  void rework('Hide clues', 'hide');
  meanwhile();
  await main.last('level.task').answer({ patch: { tags: ['done'] } });
  expect([held('a')?.tags, held('b').tags]).toEqual([applies ? ['done'] : undefined, undefined]);
  expect(wasCalledOff()).toBe(!applies);
});

test.each([
  ['nothing happens', () => {}, 'ba'],
  ['the pack is edited', () => renamePack(pack(), 'Q', ''), 'ab'],
  ['one of its levels is edited', () => retitle('b'), 'ab'],
])('an ordering during which %s', async (_name, meanwhile, order) => {
  void orderAsCampaign(pack());
  await settled();
  meanwhile();
  await main.last('pack.order').answer([{ id: 'b' }, { id: 'a' }]);
  expect([pack().levelIds.join(''), wasCalledOff()]).toEqual([order, order === 'ab']);
});

test('a bulk edit takes each level as it is once all are loaded', async () => {
  select(['a', 'b', 'c']);
  void tagSelected('t', true);
  await settled();
  retitle('a');
  remove('b');
  await main.last('levels.get').answer([blank('c')]);
  expect([...state().levels.values()]).toEqual([
    { ...blank('a'), title: 'Mine', tags: ['t'] },
    { ...blank('c'), tags: ['t'] },
  ]);
});

test('a level whose deletion is not saved yet is not loaded again', async () => {
  retitle('a');
  remove('b');
  await loadLevels(['b']);
  expect([main.all('levels.get'), held('b')]).toEqual([[], undefined]);
});

test.each([
  [
    'tagged',
    () => tagSelected('t', true),
    () => [...state().levels.values()].filter((level) => level.tags).length,
  ],
  ['moved', () => moveSelected(pack()), () => pack().levelIds.length],
  ['deleted', deleteSelected, () => main.last('catalogue.apply').input.changes.length - 1],
])('all of a list is %s, though main has yet to say what is in it', async (_name, act, count) => {
  const ids = ['a', 'b', ...Array.from({ length: 2498 }, (_, id) => String(id))];
  useCatalogue.setState({ listed: ids.slice(0, 100), total: 1000, hasMore: true, query: 'x' });
  selectAll();
  void act();
  expect(main.last('levels.ids').input.query).toBe('x');
  await main.last('levels.ids').answer(ids);
  for (let part = 0; part < 3; part++) {
    const request = main.all('levels.get')[part];
    await request.answer(request.input.ids.map(blank));
  }
  expect(count()).toBe(2500);
});
