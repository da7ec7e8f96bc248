import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Cancelled, InputError } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { readInputs } from '../read/inputs.ts';
import { ambiguous, scratchFolder, sharedPool, snapshot, strip } from '../test-support/fixtures.ts';
import { checkPack } from './check-pack.ts';
import { exportPack } from './export-pack.ts';

const pool = sharedPool();
const levels = [strip(1, { id: 'one', title: 'One', mood: { sky: 'grey' } }), strip(2)];

function exportTo(folder: string, content: Level[] = levels, options = {}) {
  return exportPack(
    { id: 'woods', name: 'Woods', shippedFields: ['mood'], levels: content },
    folder,
    pool,
    options,
  );
}

async function exported(content: Level[] = levels) {
  const folder = scratchFolder();
  expect(await exportTo(folder, content)).toMatchObject({
    is: 'exported',
    stageCount: content.length,
  });
  return folder;
}

async function levelsIn(folder: string) {
  const readings = await readInputs([folder], pool);
  return readings.map((reading) =>
    'level' in reading ? reading.level : expect.fail(reading.error),
  );
}

test('a pack has a brand, a catalogue and a file for each stage', async () => {
  const files = snapshot(await exported([levels[0]]));
  expect(Object.keys(files)).toHaveLength(3);
  expect(JSON.parse(files['brand.json'])).toEqual({
    id: 'woods',
    name: 'Woods',
    content: { stagesDir: '/stages', stageCount: 1 },
  });
  const stage = JSON.parse(files['public/stages/one.json']);
  expect(stage).toMatchObject({
    ...levels[0],
    solution: ['RTG'],
    reward: Math.round(5 + 3 * stage.rating.overall),
  });
  expect(JSON.parse(files['public/stages/catalog.json']).stages).toMatchObject([
    { id: 'one', kind: 'tents', title: 'One', file: 'one.json', rating: stage.rating },
  ]);
});

test('importing gives the same levels, and exporting those the same bytes', async () => {
  const folder = await exported();
  const imported = await levelsIn(folder);
  expect(imported).toEqual([levels[0], { ...levels[1], id: expect.stringMatching(/^tents-/) }]);
  expect(snapshot(await exported(imported))).toEqual(snapshot(folder));
});

test('reordering changes only the catalogue', async () => {
  const folder = await exported();
  const before = snapshot(folder);
  await exportTo(folder, levels.toReversed());
  const changed = Object.entries(snapshot(folder)).filter(([path, text]) => before[path] !== text);
  expect(changed.map(([path]) => path)).toEqual(['public/stages/catalog.json']);
});

test('no id or title decides a path', async () => {
  const names = ['a/b', '..', '../../x', 'CON', 'catalog', '森の道', '=1+1', '<b>', 'Oak', 'oak'];
  const odd = names.map((name) => strip(1, { id: name, title: name }));
  const folder = await exported(odd);
  const hashed = Object.keys(snapshot(folder)).filter((path) => /stages\/_\w+\.json$/.test(path));
  expect(hashed).toHaveLength(names.length);
  expect(await levelsIn(folder)).toEqual(odd);
});

test.each([
  ['a level with an error', { ...ambiguous, id: 'bad' }, 'bad'],
  ['a repeated id', strip(5, { id: 'one' }), 'one'],
])('%s blocks the export and leaves nothing', async (_name, level, id) => {
  const folder = join(scratchFolder(), 'new');
  const outcome = await exportTo(folder, [...levels, level]);
  expect(outcome).toMatchObject({ is: 'blocked', levels: [{ id, index: 2 }] });
  expect(fs.existsSync(folder)).toBe(false);
});

test('an export replaces its own files and keeps all others', async () => {
  const folder = await exported();
  const own = { 'README.md': 'a', 'public/logo.svg': 'b', 'public/stages/.gitkeep': 'c' };
  for (const [path, text] of Object.entries(own)) fs.writeFileSync(join(folder, path), text);
  const brand = JSON.parse(snapshot(folder)['brand.json']);
  fs.writeFileSync(join(folder, 'brand.json'), JSON.stringify({ ...brand, language: 'en' }));
  await exportTo(folder, [strip(3)]);
  expect(snapshot(folder)).toEqual({
    ...snapshot(await exported([strip(3)])),
    ...own,
    'brand.json': expect.stringContaining('"language": "en"'),
  });
});

test.each([
  ['brand.json', false],
  ['public', false],
  ['public/stages/mine.json', false],
  ['public/stages/mine.json', true],
])('a file of the user at %s stops the export', async (path, hasPack) => {
  const folder = hasPack ? await exported() : scratchFolder();
  fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
  fs.writeFileSync(join(folder, path), '{}');
  const before = snapshot(folder);
  await expect(exportTo(folder)).rejects.toThrow('is in the way');
  expect(snapshot(folder)).toEqual(before);
});

test('a target that is a file is named', async () => {
  const file = join(await exported(), 'brand.json');
  const error = await exportTo(file).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(file);
});

test.each([1, 3, 4])('cancelling at step %i of 4 leaves the old pack', async (step) => {
  const folder = await exported();
  const before = snapshot(folder);
  const controller = new AbortController();
  const onProgress = ({ done }: { done: number }) => done === step && controller.abort();
  const outcome = exportTo(folder, [strip(4), strip(5)], { signal: controller.signal, onProgress });
  await expect(outcome).rejects.toBeInstanceOf(Cancelled);
  expect(snapshot(folder)).toEqual(before);
});

test('two exports at once leave one whole pack', async () => {
  const folder = await exported();
  await Promise.all([exportTo(folder, [strip(3)]), exportTo(folder, [strip(4), strip(5)])]);
  expect(await checkPack(folder, pool)).toMatchObject({ ok: true });
  expect(fs.readdirSync(folder)).toEqual(['brand.json', 'public']);
});

test('the next export completes an exchange that was cut off', async () => {
  const [folder, next] = [await exported(), await exported([strip(3)])];
  const swap = join(folder, '.levelproof-swap');
  fs.cpSync(next, swap, { recursive: true });
  fs.renameSync(join(folder, 'public/stages'), join(swap, 'old-stages'));
  expect(await exportTo(folder, [ambiguous])).toMatchObject({ is: 'blocked' });
  expect(snapshot(folder)).toEqual(snapshot(next));
});

test('a pack past the limit, or empty, is refused', async () => {
  await expect(exportTo(scratchFolder(), Array(10_001).fill(strip(1)))).rejects.toThrow('10,000');
  await expect(exportTo(scratchFolder(), [])).rejects.toThrow('no levels');
});
