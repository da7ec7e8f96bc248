import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readInputs } from '../host/inputs.ts';
import { sharedPool } from '../host/test-support/fixtures.ts';
import { mixedLevels } from '../host/test-support/mixed-levels.ts';
import { exportStoredPack } from './exporting.ts';
import { importWithPacks } from './importing-packs.ts';
import { openCatalogue, put, scratchFolder, strip } from './test-support/levels.ts';

const pool = sharedPool();
const titles = ['a/b', '..', 'CON', '森の道', '=1+1', '<b>'];
const levels = [...mixedLevels, ...titles.map((title) => strip(title, 2, { title }))];
const pack = { id: 'p', name: '../<b>森', levelIds: levels.map(({ id }) => id) };

async function exported(isZipped = false) {
  const catalogue = openCatalogue();
  catalogue.apply([...put(...levels), { type: 'putPack', pack }]);
  const folder = scratchFolder();
  const path = isZipped ? join(folder, 'p.zip') : folder;
  const asking = { askForFolder: async () => path, askForFile: async () => path };
  const target = { type: 'data', isMinified: isZipped, isZipped } as const;
  const result = await exportStoredPack('p', target, { catalogue, pool, ...asking });
  expect(result).toEqual({ is: 'exported', path, stageCount: levels.length });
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
    expect((await imported([path], catalogue)).packs).toEqual([
      { pack, added: [], changed: [], unchanged: levels.length, packChanges: [] },
    ]);
  },
);

test('what would change is told, and pins are kept', async () => {
  const { catalogue, path } = await exported();
  const edited = { id: 'p', name: 'Now', levelIds: ['t', 's', 'new'], pinned: ['s', 'new'] };
  catalogue.apply([
    ...put(strip('new'), strip('CON', 3, { title: 'CON' })),
    { type: 'putPack', pack: edited },
  ]);
  expect((await imported([path], catalogue)).packs).toMatchObject([
    {
      pack: { ...pack, pinned: ['s'] },
      changed: [{ level: { id: 'CON', grid: ['RX'] }, what: 'colClues and grid' }],
      unchanged: levels.length - 1,
      packChanges: [
        '"Now" would be renamed "../<b>森".',
        '7 levels would join the pack.',
        '1 level would leave the pack, but stay in the catalogue.',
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
