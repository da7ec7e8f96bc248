import { expect, test } from 'vitest';
import { Cancelled } from '../../kit/errors.ts';
import { everything, openCatalogue, put, strip } from '../test-support/levels.ts';
import { importLevels } from './levels.ts';

const readingsOf = (levels) =>
  levels.map((level, index) => ({ source: 'f', line: index + 1, level, notes: [] }));
const distinct = (count) =>
  Array.from({ length: count }, (_, index) => strip(undefined, 2, { rowClues: [index] }));

/** An offer is its own id here. */
const imported = (catalogue, readings, options = {}) =>
  importLevels(readings, { catalogue, offer: (write) => write, ...options });
const listedIn = (catalogue) => catalogue.ids(everything);

test('an import overwrites no level, be it in the bin, and says what it left out', async () => {
  const catalogue = openCatalogue();
  catalogue.apply(put(strip('old', 2, { title: 'Old' }), strip('binned', 3)));
  catalogue.apply([{ type: 'deleteLevel', id: 'binned' }]);
  const readings = readingsOf([
    strip('other', 2, { tags: ['t'], editor: { tents: [] } }),
    strip('binned', 3),
    strip('new', 4, { title: 'New' }),
    strip('new', 5),
    strip(undefined, 4),
  ]);
  const bad = { source: 'f', line: 6, error: 'Bad.' };
  const result = await imported(catalogue, [...readings, bad]);
  const fresh = expect.stringMatching(/^[\da-f-]{36}$/);
  expect(catalogue.levels(result.looseIds)).toEqual([
    strip(fresh, 3),
    strip('new', 4, { title: 'New' }),
    strip(fresh, 5),
  ]);
  expect(result).toMatchObject({
    duplicates: [
      { place: 'f:1', id: 'old', title: 'Old', differsIn: 'editor, id and tags' },
      { place: 'f:5', id: 'new', title: 'New' },
    ],
    variants: { count: 1 },
    notes: [expect.stringMatching(/^f:2: .*"binned"/), expect.stringMatching(/^f:4: .*"new"/)],
    failures: ['f:6: Bad.'],
  });
});

test('a duplicate that differs is offered once, under a free id, until it has been added', async () => {
  const catalogue = openCatalogue();
  catalogue.apply(put(strip('a', 2, { title: 'Old' })));
  const noted = strip('a', 2, { title: 'Old', note: 'Keep me' });
  const readings = readingsOf([noted, noted, strip('a')]);
  const { duplicates, variants } = await imported(catalogue, readings);
  expect(duplicates.map(({ differsIn }) => differsIn)).toEqual(['note', 'note', undefined]);
  expect(catalogue.levels(variants.offer().looseIds)).toEqual([
    { ...noted, id: expect.stringMatching(/^[\da-f-]{36}$/) },
  ]);
  expect((await imported(catalogue, readings)).variants).toBeUndefined();
});

test('a duplicate is added only when it is pasted by itself', async () => {
  const catalogue = openCatalogue();
  catalogue.apply(put(strip('a', 2, { title: 'Old' })));
  const paste = (...levels) => imported(catalogue, readingsOf(levels), { isPasted: true });
  expect(await paste(strip('b'))).toMatchObject({
    looseIds: ['b'],
    duplicates: [],
    notes: [expect.stringContaining('“Old”')],
  });
  expect((await paste(strip('b'), strip('c', 3))).looseIds).toEqual(['c']);
});

test.each([1, 200, 450])(
  'an import of %i levels is one edit, undone and redone whole',
  async (count) => {
    const catalogue = openCatalogue();
    catalogue.apply(put(strip('old', 3)));
    const { forward, backward, looseIds } = await imported(catalogue, readingsOf(distinct(count)));
    const found = () => catalogue.ids({ ...everything, filter: { kind: 'tents' } });
    expect(looseIds).toHaveLength(count);
    const all = ['old', ...looseIds];
    for (const [changes, ids] of [
      [[], all],
      [backward, ['old']],
      [forward, all],
      [backward, ['old']],
    ]) {
      catalogue.apply(changes);
      expect([listedIn(catalogue), found(), catalogue.list(everything).total]).toEqual([
        ids,
        ids,
        ids.length,
      ]);
    }
  },
);

test('the report is capped', async () => {
  const result = await imported(openCatalogue(), readingsOf([...distinct(250), ...distinct(250)]));
  expect(result.notes).toEqual(['50 more duplicates are not listed.']);
  expect(result.duplicates).toHaveLength(200);
});

test.each([
  [new Cancelled(), 'notes', 'The import was cancelled.'],
  [new Error('The disk is full.'), 'failures', 'The import stopped: The disk is full.'],
])(
  'an import that ends with %s keeps what it has written, as one edit',
  async (error, list, start) => {
    const catalogue = openCatalogue();
    function* stoppingAfter(count) {
      yield* readingsOf(distinct(count));
      throw error;
    }
    await expect(imported(catalogue, stoppingAfter(5))).rejects.toBe(error);
    const result = await imported(catalogue, stoppingAfter(450));
    expect(result[list][0]).toContain(start);
    expect([listedIn(catalogue), result.looseIds.length]).toEqual([result.looseIds, 400]);
    catalogue.apply(result.backward);
    expect(listedIn(catalogue)).toEqual([]);
  },
);

test('an import stops when it is told to', async () => {
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 400 && controller.abort();
  const options = { signal: controller.signal, onProgress };
  const { looseIds } = await imported(openCatalogue(), readingsOf(distinct(1000)), options);
  expect(looseIds).toHaveLength(400);
});
