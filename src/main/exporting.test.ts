import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { WorkerPool } from '../host/pool.ts';
import { exportFolderIn, exportStoredPack } from './exporting.ts';
import { openCatalogue, put, scratchFolder, strip } from './test-support/levels.ts';

const pool = new WorkerPool({ size: 1 });
afterAll(() => pool.close());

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

test('a pack replaces its own earlier export, and never that of another pack', async () => {
  const chosen = scratchFolder();
  const folders = [];
  for (const id of ['p', 'p', 'q', 'r', 'q']) {
    folders.push((await exported(id, [strip('a')], async () => chosen)).path);
  }
  const names = ['', '', 'ete-camp', 'ete-camp-2', 'ete-camp'];
  expect(folders).toEqual(names.map((name) => join(chosen, name)));
});

test.each([
  ['a/b', 'a-b'],
  ['..', 'pack'],
  ['CON', 'pack'],
  ['森の道', 'pack'],
  ['Notes', 'notes-2'],
])('beside other files, the pack %s goes into %s', (name, subfolder) => {
  const chosen = scratchFolder();
  writeFileSync(join(chosen, 'notes'), '');
  expect(exportFolderIn(chosen, { id: 'p', name })).toBe(join(chosen, subfolder));
});
