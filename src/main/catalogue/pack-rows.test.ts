import { expect, test } from 'vitest';
import { openCatalogue, put, strip } from '../test-support/levels.ts';

/** Levels are letters, and these change them as the window does. */
function session(packs: Record<string, string>) {
  const catalogue = openCatalogue();
  const putPack = (pack) => ({ type: 'putPack', pack });
  const arrange = (id, ids, pinned = '') =>
    catalogue.apply([putPack({ id, name: id, levelIds: [...ids], pinned: [...pinned] })]);
  catalogue.apply(put(...[...'abcde'].map((id) => strip(id))));
  for (const [id, ids] of Object.entries(packs)) arrange(id, ids);
  const without = (pack, ids) => ({
    ...pack,
    levelIds: pack.levelIds.filter((id) => !ids.includes(id)),
  });
  return {
    catalogue,
    arrange,
    bin: (ids) =>
      catalogue.apply([
        ...catalogue.packs().map((pack) => putPack(without(pack, ids))),
        ...[...ids].map((id) => ({ type: 'deleteLevel', id })),
      ]),
    restore: (id) =>
      catalogue.apply([...put(strip(id)), ...catalogue.bin.packsWith(id).map(putPack)]),
    orders: () => catalogue.packs().map(({ levelIds }) => levelIds.join('')),
  };
}

test('a restored level returns, with its pin, to each pack that still exists', () => {
  const { catalogue, arrange, bin, restore, orders } = session({
    p: '',
    q: 'bd',
    gone: 'b',
    r: 'ab',
  });
  arrange('p', 'abc', 'b');
  arrange('r', 'a');
  bin('b');
  catalogue.apply([{ type: 'deletePack', id: 'gone' }]);
  expect(orders()).toEqual(['ac', 'd', 'a']);
  restore('b');
  expect(orders()).toEqual(['abc', 'bd', 'a']);
  expect(catalogue.pack('p').pinned).toEqual(['b']);
});

test.each(['bcd', 'bdc', 'cbd', 'dcb'])('neighbours restored as %s regain their order', (ids) => {
  const { bin, restore, orders } = session({ p: 'abcde' });
  bin('c');
  bin('bd');
  [...ids].forEach(restore);
  expect(orders()).toEqual(['abcde']);
});

test.each([
  ['edba', 'edbca'],
  ['ad', 'acd'],
  ['d', 'cd'],
])('in a pack changed to %s, it follows the nearest stage that was before it', (changed, ids) => {
  const { arrange, bin, restore, orders } = session({ p: 'abcd' });
  bin('c');
  arrange('p', changed);
  restore('c');
  expect(orders()).toEqual([ids]);
});
