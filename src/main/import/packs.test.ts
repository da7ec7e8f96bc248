import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readInputs } from '../../host/read/inputs.ts';
import { sharedPool } from '../../host/test-support/fixtures.ts';
import { mixedLevels } from '../../host/test-support/mixed-levels.ts';
import { exportStoredPack } from '../export/packs.ts';
import { placeKeyOf } from '../files/paths.ts';
import { everything, openCatalogue, put, scratchFolder, strip } from '../test-support/levels.ts';
import { importLevels } from './levels.ts';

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

/** An offer is its own id here. */
async function imported(paths: string[], catalogue = openCatalogue(), changesFor?: string) {
  const context = { catalogue, pool, changesFor, offer: (write) => write };
  return importLevels(await readInputs(paths, pool), context);
}

test.each([false, true])(
  'every kind and title comes back in order (zipped: %s)',
  async (isZipped) => {
    const { catalogue, path } = await exported(isZipped);
    const other = openCatalogue();
    expect(await imported([path], other)).toMatchObject({
      looseIds: [],
      failures: [],
      packs: [pack],
    });
    expect(other.levels(other.pack('p').levelIds)).toMatchObject(levels);
    expect(await imported([path], catalogue)).toMatchObject({
      forward: [{ type: 'putRecord' }],
      questions: [],
    });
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
  const { questions } = await imported([path], catalogue);
  expect(catalogue.pack('p')).toEqual(edited);
  expect(questions).toMatchObject([
    {
      changed: [{ id: 'CON', what: 'puzzle' }],
      unchanged: levels.length - 1,
      packChanges: [
        '"Now" would be renamed "../<b>森".',
        '7 levels would join the pack.',
        expect.stringMatching(/^".+" would leave the pack, but stay in the catalogue/),
        'The order of its stages would change.',
      ],
    },
  ]);
  questions[0].offer();
  expect(catalogue.pack('p')).toEqual({ ...pack, pinned: ['s'] });
  expect(catalogue.levels(['CON'])).toMatchObject([{ grid: ['RX'] }]);
});

test('undo and redo cover all of an import: its packs, their records and its loose levels', async () => {
  const { catalogue: changed, path } = await exported();
  changed.apply([
    ...put(strip('CON', 3)),
    { type: 'deleteLevel', id: 't' },
    { type: 'putRecord', packId: 'p', place: placeKeyOf(path), record: null },
  ]);
  for (const catalogue of [openCatalogue(), changed]) {
    const contents = () => [
      catalogue.levels(catalogue.ids(everything)),
      catalogue.packs(),
      catalogue.packRecords.at('p', placeKeyOf(path)),
    ];
    const before = contents();
    const isAsked = catalogue === changed;
    const result = await imported(
      isAsked ? [path] : [path, JSON.stringify(strip('x', 9))],
      catalogue,
    );
    const { forward, backward } = isAsked ? result.questions[0].offer() : result;
    const after = contents();
    expect(after).toMatchObject([
      { length: levels.length + Number(!isAsked) },
      [pack],
      { name: pack.name },
    ]);
    catalogue.apply(backward);
    expect(contents()).toEqual(before);
    catalogue.apply(forward);
    expect(contents()).toEqual(after);
  }
});

test.each([
  ['a level that it leaves alone is edited', put(strip('..', 4)), true],
  ['a level that it replaces is edited', put(strip('CON', 4)), false],
  ['one of its levels is deleted', [{ type: 'deleteLevel', id: '..' }], false],
  ['the pack is edited', [{ type: 'putPack', pack: { ...pack, levelIds: [] } }], false],
  ['the same level is added', null, true],
  ['the id of a new level is taken', put(strip('<b>', 4)), false],
])('an offer that is accepted after %s', async (_name, meanwhile, applies) => {
  const { catalogue, path } = await exported();
  const same = put(...catalogue.levels(['<b>']));
  catalogue.apply([
    ...put(strip('CON', 3)),
    { type: 'putPack', pack: { ...pack, levelIds: ['t'] } },
  ]);
  catalogue.apply([{ type: 'deleteLevel', id: '<b>' }]);
  const [{ offer }] = (await imported([path], catalogue)).questions;
  catalogue.apply(meanwhile ?? same);
  expect([offer() !== null, catalogue.levels(['CON'])[0].title === 'CON']).toEqual([
    applies,
    applies,
  ]);
});

test('a lost stage is named, and a loose level cannot take the id of a stage', async () => {
  const { path } = await exported();
  const lost = join(path, 'public', 'stages', 'f.json');
  rmSync(lost);
  const result = await imported([path, JSON.stringify(strip('t'))]);
  expect(result.failures).toEqual([expect.stringContaining(lost)]);
  expect(result.packs[0].levelIds).toEqual(pack.levelIds.filter((id) => id !== 'f'));
  expect(result.looseIds).toHaveLength(1);
  expect(pack.levelIds).not.toContain(result.looseIds[0]);
});

test('an import keeps the workshop, also of a level in the bin', async () => {
  const { catalogue, path } = await exported();
  const workshop = { tags: ['late'], internalNote: 'x' };
  const [glade, other] = catalogue.levels(['t', 'CON']).map((level) => ({ ...level, ...workshop }));
  catalogue.apply([...put({ ...glade, title: 'Mine' }, other), { type: 'deleteLevel', id: 'CON' }]);
  const [incoming] = (await imported([path], catalogue)).questions;
  expect(incoming.changed).toMatchObject([{ what: 'title' }]);
  incoming.offer();
  expect(catalogue.levels(['t', 'CON'])).toEqual([glade, other]);
});

test("two people export to one folder, and neither loses the other's work", async () => {
  const { catalogue: ours, path } = await exported();
  const exportFrom = (catalogue) =>
    exportStoredPack('p', { type: 'data' }, { catalogue, pool, askForFolder: async () => path });
  const retitle = (catalogue, id, title) =>
    catalogue.apply(put({ ...catalogue.levels([id])[0], title }));
  const theirs = openCatalogue();
  await imported([path], theirs);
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
  (await imported([path], ours, 'p')).questions[0].offer();
  expect(ours.levels(['t'])).toMatchObject([{ title: 'Theirs', grid }]);
  retitle(ours, 't', 'Theirs, mended');
  expect(await exportFrom(ours)).toMatchObject({ is: 'exported' });
  const titles = (await readInputs([path])).map(({ level }) => level.title);
  expect(titles.slice(1, 3)).toEqual(['Ours', 'Theirs, mended']);
  expect(ours.pack('p').levelIds).toEqual(levelIds);

  retitle(theirs, 't', 'Theirs again');
  const again = await imported([path], theirs, 'p');
  expect(again.questions[0].changed).toContainEqual(
    expect.objectContaining({ what: 'puzzle and title', conflict: 'title' }),
  );
});
