import { cpSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWithin } from '../../host/pack/export-target.ts';
import { sharedPool } from '../../host/test-support/fixtures.ts';
import { openCatalogue, put, scratchFolder, strip } from '../test-support/levels.ts';
import { exportStoredPack } from './packs.ts';

const pool = sharedPool(1);

function exported(id, levels, askForFolder) {
  const catalogue = openCatalogue();
  const pack = { id, name: 'Été Camp', levelIds: levels.map((level) => level.id) };
  catalogue.apply([...put(...levels), { type: 'putPack', pack }]);
  return exportStoredPack(
    id,
    { type: 'data', isMinified: false, isZipped: false },
    { catalogue, pool, askForFolder },
  );
}

test('nobody is asked for a folder when the pack is empty or has an error', async () => {
  const ask = vi.fn();
  await expect(exported('p', [], ask)).rejects.toThrow('has no levels');
  const levels = [strip('good'), strip('bad', 2, { rowClues: [0] })];
  expect(await exported('p', levels, ask)).toMatchObject({
    is: 'blocked',
    levels: [{ id: 'bad' }],
  });
  expect(ask).not.toHaveBeenCalled();
  expect(await exported('p', [strip('good')], ask)).toEqual({ is: 'dismissed' });
});

test('a level that cannot be analysed blocks the export by its name', async () => {
  vi.spyOn(pool, 'run').mockRejectedValueOnce(new Error('It was stuck.'));
  expect(await exported('p', [strip('a')], vi.fn())).toMatchObject({
    levels: [{ id: 'a', problem: 'It could not be analysed. It was stuck.' }],
  });
});

test('a killed export is completed where it was, and gets no subfolder', async () => {
  const folder = scratchFolder();
  await exported('p', [strip('a')], async () => folder);
  const swap = join(scratchFolder(), 'swap');
  cpSync(folder, swap, { recursive: true });
  renameSync(join(folder, 'public/stages'), join(swap, 'old-stages'));
  renameSync(swap, join(folder, '.levelproof-swap'));
  expect(await exported('p', [strip('a')], async () => folder)).toMatchObject({
    is: 'exported',
    path: folder,
  });
});

test('only a release moves the baseline of stage numbers', async () => {
  const catalogue = openCatalogue();
  const putOrder = (...levelIds) =>
    catalogue.apply([{ type: 'putPack', pack: { id: 'p', name: 'P', levelIds } }]);
  catalogue.apply(put(strip('a'), strip('b', 3)));
  const folder = scratchFolder();
  const context = {
    ...{ catalogue, pool, printBook: async () => 'A book' },
    askForFolder: async () => folder,
    askForFile: async () => join(folder, 'book.pdf'),
  };
  putOrder('a', 'b');
  await exportStoredPack('p', { type: 'data' }, context);
  putOrder('b', 'a');
  expect(await exportStoredPack('p', { type: 'pdf' }, context)).toMatchObject({ is: 'exported' });
  expect(catalogue.lastExport('p')).toEqual(['a', 'b']);
  expect(await exportStoredPack('p', { type: 'data' }, context)).toMatchObject({ is: 'exported' });
  expect(catalogue.lastExport('p')).toEqual(['b', 'a']);
});

test.each([
  ['a/b', 'a-b'],
  ['..', 'pack'],
  ['CON', 'pack'],
  ['森の道', 'pack'],
  ['Notes', 'notes-2'],
])('beside other files, the pack %s goes into %s', async (name, subfolder) => {
  const chosen = scratchFolder();
  writeFileSync(join(chosen, 'notes'), '');
  expect(await folderWithin(chosen, name)).toBe(join(chosen, subfolder));
});
