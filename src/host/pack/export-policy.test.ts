import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blankRecord } from '../../core/pack/edition.ts';
import { scratchFolder, sharedPool, snapshot, strip } from '../test-support/fixtures.ts';
import { checkPack } from './check-pack.ts';
import { exportFile, exportPack } from './export-pack.ts';
import { zipOf } from './pack-zip.ts';
import { holdsPageForPlayers, singlePageOf } from './single-page.ts';

const pool = sharedPool();
const [oak, elm, ash] = ['Oak', 'Elm', 'Ash'].map((title, index) =>
  strip(index + 1, { id: title.toLowerCase(), title }),
);
const forest = { id: 'forest', name: 'Forest', levels: [oak, elm] };
const stagePath = (folder: string, id: string) => join(folder, 'public/stages', `${id}.json`);
const read = (path: string) => JSON.parse(fs.readFileSync(path, 'utf8'));
const idsIn = (folder: string) => read(stagePath(folder, 'catalog')).stages.map(({ id }) => id);

function edit(path: string, change: (content) => unknown) {
  const content = read(path);
  change(content);
  fs.writeFileSync(path, JSON.stringify(content, null, 4));
}

async function exported(pack = forest) {
  const folder = scratchFolder();
  const { record } = await exportPack(pack, folder, pool);
  return { folder, record };
}

test.each([
  ['a title', 'oak', (stage) => (stage.title = 'Old oak'), 'changes made there to its title'],
  ['a new field', 'oak', (stage) => (stage.par = 3), 'changes made there to its par'],
  ['a reward', 'oak', (stage) => stage.reward++, 'edited in it by hand'],
  ['a broken level', 'oak', (stage) => (stage.grid = 7), 'cannot be read'],
  ['the order', 'catalog', ({ stages }) => stages.reverse(), 'would lose the order'],
  ['the catalogue', 'catalog', ({ stages }) => (stages[0].world = 1), 'would lose world'],
])('an edit of %s by hand is undone only when told', async (_name, file, change, sentence) => {
  const { folder, record } = await exported();
  const clean = snapshot(folder);
  edit(stagePath(folder, file), change);
  const edited = snapshot(folder);
  for (const known of [undefined, record]) {
    expect(await exportPack(forest, folder, pool, { known })).toMatchObject({
      is: 'refused',
      undone: [expect.stringContaining(sentence)],
    });
    expect(snapshot(folder)).toEqual(edited);
  }
  await exportPack(forest, folder, pool, { mayUndo: () => true });
  expect(snapshot(folder)).toEqual(clean);
});

test('a formatter is no edit, nor is one that the export makes too', async () => {
  const { folder } = await exported();
  edit(stagePath(folder, 'elm'), () => undefined);
  edit(stagePath(folder, 'oak'), (stage) => (stage.title = 'Old oak'));
  const levels = [
    { ...oak, title: 'Old oak' },
    { ...elm, title: 'Wych elm' },
  ];
  expect(await exportPack({ ...forest, levels }, folder, pool)).toMatchObject({ is: 'exported' });
});

test.each([
  [
    { levels: [{ ...oak, title: 'Old' }, elm] },
    '"Old" would lose the changes made there to its title.',
  ],
  [{ levels: [oak, elm, ash] }, '"Ash" was added or changed there, and would be removed.'],
  [{ levels: [oak] }, '"Elm" was removed there, and would come back.'],
  [{ levels: [elm, oak] }, 'The stages would lose the order that they were given there.'],
  [{ name: 'Woods' }, 'The pack would lose its name, "Woods".'],
  [{ shippedFields: ['theme'] }, 'The pack would no longer ship theme.'],
])("a colleague's export of %j is told from one's own", async (change, sentence) => {
  const { folder, record } = await exported();
  const theirs = await exportPack({ ...forest, ...change }, folder, pool, { known: record });
  expect(theirs.is).toBe('exported');
  const outcome = await exportPack(forest, folder, pool, { known: record });
  expect(outcome).toEqual({ is: 'refused', undone: [sentence], isAnotherPack: false });
  const afterReading = await exportPack(forest, folder, pool, { known: theirs.record });
  expect(afterReading.is).toBe('exported');
});

test('with no record of a folder, only what differs there is asked about', async () => {
  const { folder } = await exported();
  const levels = [{ ...oak, title: 'Old' }, elm, ash];
  expect(
    await exportPack({ ...forest, levels }, folder, pool, { known: blankRecord }),
  ).toMatchObject({
    undone: [expect.stringContaining('"Oak" would lose')],
  });
});

test('another pack is not replaced, even if its stages have the same ids', async () => {
  const { folder } = await exported();
  const desert = { id: 'desert', name: 'Desert', levels: [strip(9, { id: 'oak' })] };
  expect(await exportPack(desert, folder, pool)).toMatchObject({ isAnotherPack: true });
  expect(await exportPack(desert, folder, pool, { mayUndo: () => true })).toMatchObject({
    packId: 'desert',
  });
});

test('levels with no id keep the ids of their puzzles, whatever else changes', async () => {
  const [a, b, c] = [strip(1, { title: 'A' }), strip(1, { title: 'B' }), strip(2)];
  const { folder } = await exported({ ...forest, levels: [a, b, { ...c, id: 'by-hand' }] });
  const [first, second] = idsIn(folder);
  const levels = [{ ...c, tags: ['late'] }, b, { ...a, title: 'Z' }];
  await exportPack({ ...forest, levels }, folder, pool);
  expect(idsIn(folder)).toEqual(['by-hand', second, first]);
  const fresh = await exported({ ...forest, levels: [{ ...a, title: 'Y', note: 'x' }] });
  expect(idsIn(fresh.folder)).toEqual([first]);
  const twice = await exportPack({ ...forest, levels: [a, { ...a }] }, folder, pool);
  expect(twice).toMatchObject({ is: 'blocked', levels: [{ index: 1 }] });
});

test.each([
  ['zip', zipOf],
  ['html', (folder: string) => singlePageOf(folder, '')],
])('a %s keeps its identity too, and another pack does not replace it', async (ending, render) => {
  const file = { path: join(scratchFolder(), `pack.${ending}`), render };
  await exportFile(forest, file, pool);
  const renamed = { id: 'woods', name: 'Woods', levels: [{ ...oak, id: undefined }] };
  expect(await exportFile(renamed, file, pool)).toMatchObject({
    packId: 'forest',
    record: { name: 'Woods', stages: [['oak', expect.any(Object)]] },
  });
  const desert = { id: 'desert', name: 'Desert', levels: [strip(9)] };
  expect(await exportFile(desert, file, pool)).toMatchObject({ isAnotherPack: true });
});

test('a page tells whom it is for, so that its next edition can follow it', async () => {
  const { folder } = await exported();
  const path = join(scratchFolder(), 'game.html');
  expect(holdsPageForPlayers(path)).toBe(false);
  for (const isForPlayers of [true, false]) {
    fs.writeFileSync(path, singlePageOf(folder, '', isForPlayers));
    expect(holdsPageForPlayers(path)).toBe(isForPlayers);
  }
});

test('the workshop is in no file of a game or a page, and is named', async () => {
  const workshop = { tags: ['cut-if-late'], internalNote: 'secret', theme: 'sand' };
  const level = { ...oak, ...workshop, editor: { cluesFollow: true, tents: [[0, 1]] } };
  const folder = scratchFolder();
  const pack = { ...forest, shippedFields: ['theme'], levels: [level] };
  const outcome = await exportPack(pack, folder, pool, {
    withShell: true,
    shellPackage: () => ({}),
  });
  expect(outcome.leftOut).toEqual(['editor', 'internalNote', 'tags']);
  for (const text of [JSON.stringify(snapshot(folder)), singlePageOf(folder, '')]) {
    expect(text).toContain('sand');
    expect(text).not.toMatch(/cut-if-late|secret|internalNote|cluesFollow/);
  }
});

test("a pack passes its check with Windows' line ends, and is exported over", async () => {
  const released = join(scratchFolder(), 'pack');
  fs.cpSync(join(import.meta.dirname, '../../../fixtures/pack-1'), released, { recursive: true });
  const { folder } = await exported();
  for (const pack of [released, folder]) {
    for (const [path, text] of Object.entries(snapshot(pack))) {
      fs.writeFileSync(join(pack, path), text.replaceAll('\n', '\r\n'));
    }
    expect((await checkPack(pack, pool)).problems).toEqual([]);
  }
  expect(await exportPack({ ...forest, levels: [oak] }, folder, pool)).toMatchObject({
    is: 'exported',
  });
});
