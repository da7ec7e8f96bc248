import { expect, test } from 'vitest';
import { Cancelled } from '../../kit/errors.ts';
import { everything, openCatalogue, put, strip } from '../test-support/levels.ts';
import { importLevels } from './levels.ts';

const readingsOf = (levels) =>
  levels.map((level, index) => ({ source: 'f', line: index + 1, level, notes: [] }));
const distinct = (count) =>
  Array.from({ length: count }, (_, index) => strip(undefined, 2, { rowClues: [index] }));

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
  const result = await importLevels([...readings, bad], { catalogue });
  const fresh = expect.stringMatching(/^[\da-f-]{36}$/);
  expect(result).toEqual({
    levels: [strip(fresh, 3), strip('new', 4, { title: 'New' }), strip(fresh, 5)],
    stored: 0,
    duplicates: [
      { place: 'f:1', id: 'old', title: 'Old', differsIn: 'editor, id and tags' },
      { place: 'f:5', id: 'new', title: 'New' },
    ],
    variants: [readings[0].level],
    notes: [expect.stringMatching(/^f:2: .*"binned"/), expect.stringMatching(/^f:4: .*"new"/)],
    failures: ['f:6: Bad.'],
  });
});

test('a duplicate that differs is offered once, under a free id, until it has been added', async () => {
  const catalogue = openCatalogue();
  catalogue.apply(put(strip('a', 2, { title: 'Old' })));
  const noted = strip('a', 2, { title: 'Old', note: 'Keep me' });
  const readings = readingsOf([noted, noted, strip('a')]);
  const { duplicates, variants } = await importLevels(readings, { catalogue });
  expect(duplicates.map(({ differsIn }) => differsIn)).toEqual(['note', 'note', undefined]);
  expect(variants).toEqual([{ ...noted, id: expect.stringMatching(/^[\da-f-]{36}$/) }]);
  catalogue.apply(put(...variants));
  expect((await importLevels(readings, { catalogue })).variants).toEqual([]);
});

test('a duplicate is added only when it is pasted by itself', async () => {
  const catalogue = openCatalogue();
  catalogue.apply(put(strip('a', 2, { title: 'Old' })));
  const paste = (...levels) => importLevels(readingsOf(levels), { catalogue, isPasted: true });
  expect(await paste(strip('b'))).toMatchObject({
    levels: [strip('b')],
    duplicates: [],
    notes: [expect.stringContaining('“Old”')],
  });
  expect((await paste(strip('b'), strip('c', 3))).levels).toEqual([strip('c', 3)]);
});

test('a large import is stored, and its report is capped', async () => {
  const catalogue = openCatalogue();
  const result = await importLevels(readingsOf([...distinct(400), ...distinct(400)]), {
    catalogue,
  });
  expect(result).toMatchObject({
    levels: [],
    stored: 400,
    notes: ['200 more duplicates are not listed.'],
  });
  expect(result.duplicates).toHaveLength(200);
  expect(catalogue.list(everything).total).toBe(400);
});

test('a cancelled import keeps what it has stored, and says so', async () => {
  const catalogue = openCatalogue();
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 400 && controller.abort();
  const options = { catalogue, signal: controller.signal, onProgress };
  const result = await importLevels(readingsOf(distinct(1000)), options);
  expect(result).toMatchObject({ levels: [], stored: 303 });
  expect(result.notes[0]).toMatch(/cancelled.* 303 levels/);
  expect(catalogue.list(everything).total).toBe(303);
  await expect(importLevels(readingsOf(distinct(1000)), options)).rejects.toThrow(Cancelled);
});
