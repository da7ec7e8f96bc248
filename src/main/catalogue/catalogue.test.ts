import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kinds } from '../../kinds/index.ts';
import { everything, openCatalogue, put, scratchFolder, strip } from '../test-support/levels.ts';
import { analysisKeyOf } from './keys.ts';

const putPack = (...levelIds) => ({ type: 'putPack', pack: { id: 'p', name: 'Pack', levelIds } });
const deleteLevel = (id) => ({ type: 'deleteLevel', id });

function listed(catalogue, request = {}) {
  const { total, levels } = catalogue.list({ ...everything, ...request });
  return [total, levels.map(({ id }) => id).join('')];
}

function catalogueOfThree(path?: string) {
  const catalogue = openCatalogue(path);
  catalogue.apply([...put(strip('a', 2), strip('b', 3), strip('c', 4)), putPack('c', 'b', 'a')]);
  return catalogue;
}

describe('changes', () => {
  test('are there after reopening, with unknown fields', () => {
    const path = join(scratchFolder(), '森 の道.levelproof');
    const level = strip('a', 2, { title: "'); DROP", tags: ['z', 'a'], studio: { art: [1] } });
    const first = catalogueOfThree(path);
    first.apply(put(level));
    first.setPreferences({ theme: 'dark', levelId: 'a' });
    first.close();

    const second = openCatalogue(path);
    expect(second.levels(['a', 'unknown'])).toEqual([level]);
    expect(second.summaries(['a'])).toMatchObject([{ tags: ['z', 'a'], revision: 2 }]);
    expect(second.packs()).toEqual([putPack('c', 'b', 'a').pack]);
    expect(second.preferences()).toEqual({ theme: 'dark', levelId: 'a' });
  });

  test('a deleted level comes back to its place in the list, and to no pack by itself', () => {
    const catalogue = catalogueOfThree();
    catalogue.apply([deleteLevel('b'), deleteLevel('b')]);
    expect(listed(catalogue)).toEqual([2, 'ac']);
    expect(listed(catalogue, { packId: 'p' })).toEqual([2, 'ca']);
    expect(catalogue.levels(['b'])).toEqual([]);
    catalogue.apply(put(strip('b')));
    expect(listed(catalogue)).toEqual([3, 'abc']);
    expect(catalogue.pack('p').levelIds).toEqual(['c', 'a']);
  });

  test('deleting a pack keeps its levels', () => {
    const catalogue = catalogueOfThree();
    catalogue.apply([{ type: 'deletePack', id: 'p' }]);
    expect(catalogue.packs()).toEqual([]);
    expect(listed(catalogue, { limit: 2 })).toEqual([3, 'ab']);
  });

  test.each([
    [put(strip('x', 2, { rowClues: [1, 1] })), /2 clues for 1 rows/],
    [put(strip('x', 2, { kind: 'Chess' })), /"Chess"/],
    [[putPack('a', 'x')], /no level with the id "x"/],
    [[putPack('a', 'a')], /more than once/],
    [[deleteLevel('a'), putPack('a')], /no level with the id "a"/],
    [[deleteLevel('x')], /no level with the id "x"/],
  ])('a bad one undoes those before it: %#', (changes, cause) => {
    const catalogue = catalogueOfThree();
    expect(() => catalogue.apply([...put(strip('d')), ...changes])).toThrow(cause);
    expect(listed(catalogue)).toEqual([3, 'abc']);
    expect(listed(catalogue, { packId: 'p' })).toEqual([3, 'cba']);
  });

  test('seeding happens once, even if the levels are deleted', () => {
    const catalogue = openCatalogue();
    catalogue.seed('p', 'Starter', [strip('a')]);
    expect(catalogue.preferences()).toEqual({ theme: 'system', packId: 'p', levelId: 'a' });
    catalogue.apply([deleteLevel('a')]);
    catalogue.seed('p', 'Starter', [strip('a')]);
    expect(listed(catalogue)).toEqual([0, '']);
  });
});

test.each([
  ['CAFE', 'a'],
  ['ake', 'ac'],
  ['lake ni', 'c'],
  ['森', 'b'],
  ['%', 'b'],
  ['"50', 'b'],
  ['NEAR( * OR\0x', ''],
  ['draft', ''],
  ['  ', 'abc'],
])('searching for %j finds "%s"', (query, ids) => {
  const catalogue = catalogueOfThree();
  catalogue.apply(put(strip('a', 2, { title: 'Draft' }), strip('d', 2, { title: 'Lake' })));
  catalogue.apply([
    ...put(
      strip('a', 2, { title: 'Café by the Lake' }),
      strip('b', 2, { title: '森の道 "50%"' }),
      strip('c', 2, { title: 'Night', tags: ['lakeside'] }),
    ),
    deleteLevel('d'),
  ]);
  expect(listed(catalogue, { query })).toEqual([ids.length, ids]);
  expect(listed(catalogue, { query, packId: 'p' })[1]).toBe([...ids].reverse().join(''));
});

describe('statuses', () => {
  const key = analysisKeyOf(strip('a'));
  const analysis = kinds.tents.analyse(strip('a'));

  test('outlive a rename and serve a copy, but not another puzzle', () => {
    const catalogue = catalogueOfThree();
    expect(catalogue.storeStatuses([[key, analysis]])).toEqual(['a']);
    const same = catalogue.apply(put(strip('a', 2, { title: 'New', tags: ['t'] }), strip('copy')));
    expect(same.map(({ status }) => status?.verdict)).toEqual(['unique', 'unique']);

    expect(catalogue.apply(put(strip('a', 9)))[0].status).toBeNull();
  });

  test('hold for one version only', () => {
    const path = join(scratchFolder(), 'a.levelproof');
    catalogueOfThree(path).storeStatuses([[key, analysis]]);
    expect(openCatalogue(path, '1').summaries(['a'])[0].status?.verdict).toBe('unique');
    const upgraded = openCatalogue(path, '2');
    expect(upgraded.summaries(['a'])[0].status).toBeNull();
    const others = [strip('b', 3), strip('c', 4)].map(analysisKeyOf);
    expect(upgraded.nextUnanalysed(others)?.level.id).toBe('a');
  });

  test('ignore the order of fields', () => {
    expect(analysisKeyOf(Object.fromEntries(Object.entries(strip('a')).reverse()))).toBe(key);
  });
});
