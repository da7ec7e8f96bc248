import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readInputs } from '../../host/read/inputs.ts';
import { sharedPool } from '../../host/test-support/fixtures.ts';
import { mixedLevels } from '../../host/test-support/mixed-levels.ts';
import { exportStoredPack } from '../export/packs.ts';
import { openCatalogue, put, scratchFolder, strip } from '../test-support/levels.ts';
import { importWithPacks } from './packs.ts';

const pool = sharedPool();
const titles = ['a/b', '..', 'CON', '森の道', '=1+1', '<b>'];
const levels = [...mixedLevels, ...titles.map((title) => strip(title, 2, { title }))];
const pack = {
  id: 'p',
  name: '../<b>森',
  shippedFields: ['mood'],
  levelIds: levels.map(({ id }) => id),
};

async function exported(isZipped = false) {
  const catalogue = openCatalogue();
  catalogue.apply([...put(...levels), { type: 'putPack', pack }]);
  const folder = scratchFolder();
  const path = isZipped ? join(folder, 'p.zip') : folder;
  const asking = { askForFolder: async () => path, askForFile: async () => path };
  const target = { type: 'data', isMinified: isZipped, isZipped } as const;
  const result = await exportStoredPack('p', target, { catalogue, pool, ...asking });
  expect(result).toMatchObject({ is: 'exported', path, stageCount: levels.length });
  return { catalogue, path };
}

async function imported(paths: string[], catalogue = openCatalogue()) {
  return importWithPacks(await readInputs(paths, pool), { catalogue, pool });
}

test.each([false, true])(
  'every kind and title comes back in order (zipped: %s)',
  async (isZipped) => {
    const { catalogue, path } = await exported(isZipped);
    expect(await imported([path])).toMatchObject({
      levels: [],
      failures: [],
      packs: [{ pack, added: levels, changed: [], unchanged: 0, packChanges: [] }],
    });
    expect((await imported([path], catalogue)).packs).toMatchObject([
      { pack, added: [], changed: [], unchanged: levels.length, packChanges: [] },
    ]);
  },
);

test('what would change is told, and pins are kept', async () => {
  const { catalogue, path } = await exported();
  const edited = {
    id: 'p',
    name: 'Now',
    shippedFields: ['mood'],
    levelIds: ['t', 's', 'new'],
    pinned: ['s', 'new'],
  };
  catalogue.apply([
    ...put(strip('new'), strip('CON', 3, { title: 'CON' })),
    { type: 'putPack', pack: edited },
  ]);
  expect((await imported([path], catalogue)).packs).toMatchObject([
    {
      pack: { ...pack, pinned: ['s'] },
      changed: [{ level: { id: 'CON', grid: ['RX'] }, what: 'puzzle' }],
      unchanged: levels.length - 1,
      packChanges: [
        '"Now" would be renamed "../<b>森".',
        '7 levels would join the pack.',
        expect.stringMatching(/^".+" would leave the pack, but stay in the catalogue/),
        'The order of its stages would change.',
      ],
    },
  ]);
});

test('a lost stage is named, and a loose level cannot take the id of a stage', async () => {
  const { path } = await exported();
  const lost = join(path, 'public', 'stages', 'f.json');
  rmSync(lost);
  const result = await imported([path, JSON.stringify(strip('t'))]);
  expect(result.failures).toEqual([expect.stringContaining(lost)]);
  expect(result.packs?.[0].pack.levelIds).toEqual(pack.levelIds.filter((id) => id !== 'f'));
  expect(result.levels).toHaveLength(1);
  expect(pack.levelIds).not.toContain(result.levels[0].id);
});

function accept(catalogue, { pack, added, changed, read }) {
  const stages = [...added, ...changed.map(({ level }) => level)];
  catalogue.apply([...put(...stages), { type: 'putPack', pack }, { type: 'putRecord', ...read }]);
}

test('an import keeps the workshop, also of a level in the bin', async () => {
  const { catalogue, path } = await exported();
  const workshop = { tags: ['late'], internalNote: 'x' };
  const [glade, other] = catalogue.levels(['t', 'CON']).map((level) => ({ ...level, ...workshop }));
  catalogue.apply([...put({ ...glade, title: 'Mine' }, other), { type: 'deleteLevel', id: 'CON' }]);
  const [incoming] = (await imported([path], catalogue)).packs;
  expect(incoming.changed).toMatchObject([{ what: 'title' }]);
  accept(catalogue, incoming);
  expect(catalogue.levels(['t', 'CON'])).toEqual([glade, other]);
});

test("two people export to one folder, and neither loses the other's work", async () => {
  const { catalogue: ours, path } = await exported();
  const exportFrom = (catalogue) =>
    exportStoredPack('p', { type: 'data' }, { catalogue, pool, askForFolder: async () => path });
  const retitle = (catalogue, id, title) =>
    catalogue.apply(put({ ...catalogue.levels([id])[0], title }));
  const theirs = openCatalogue();
  accept(theirs, (await imported([path], theirs)).packs[0]);
  retitle(theirs, 't', 'Theirs');
  expect(await exportFrom(theirs)).toMatchObject({ is: 'exported' });

  retitle(ours, 's', 'Ours');
  const { grid, colClues } = strip('t', 5);
  ours.apply(put({ ...ours.levels(['t'])[0], grid, colClues }));
  const levelIds = ['new', ...pack.levelIds];
  ours.apply([...put(strip('new')), { type: 'putPack', pack: { ...pack, levelIds } }]);
  expect(await exportFrom(ours)).toMatchObject({
    is: 'refused',
    undone: ['"Theirs" would lose the changes made there to its title.'],
  });
  const context = { catalogue: ours, pool, changesFor: 'p' };
  accept(ours, (await importWithPacks(await readInputs([path], pool), context)).packs[0]);
  expect(ours.levels(['t'])).toMatchObject([{ title: 'Theirs', grid }]);
  retitle(ours, 't', 'Theirs, mended');
  expect(await exportFrom(ours)).toMatchObject({ is: 'exported' });
  const titles = (await readInputs([path])).map(({ level }) => level.title);
  expect(titles.slice(1, 3)).toEqual(['Ours', 'Theirs, mended']);
  expect(ours.pack('p').levelIds).toEqual(levelIds);

  retitle(theirs, 't', 'Theirs again');
  const again = await importWithPacks(await readInputs([path], pool), {
    ...context,
    catalogue: theirs,
  });
  expect(again.packs[0].changed).toContainEqual(
    expect.objectContaining({ what: 'puzzle and title', conflict: 'title' }),
  );
});
