import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkPack } from './check-pack.ts';
import { exportPack } from './export-pack.ts';
import { sha256 } from './files.ts';
import { ambiguous, scratchFolder, sharedPool, strip } from './test-support/fixtures.ts';

const pool = sharedPool();

async function goodPack() {
  const folder = scratchFolder();
  const levels = [strip(1, { id: 'a' }), strip(2, { id: 'b' })];
  await exportPack({ id: 'woods', name: 'Woods', levels }, folder, pool);
  const path = (name: string) => join(folder, 'public/stages', name);
  const read = (name: string) => JSON.parse(fs.readFileSync(path(name), 'utf8'));
  const [brand, catalog, stage] = ['../../brand.json', 'catalog.json', 'a.json'].map(read);
  return { folder, path, brand, catalog, stage, entry: catalog.stages[0] };
}
type Plant = (pack: Awaited<ReturnType<typeof goodPack>>) => unknown;

/** The checksum is made right again, so that it cannot be what catches the fault. */
async function problemsAfter(plant: Plant, plantOnDisk?: Plant) {
  const pack = await goodPack();
  const { folder, path, brand, catalog, stage, entry } = pack;
  plant(pack);
  entry.sha256 = sha256(JSON.stringify(stage));
  fs.writeFileSync(path('a.json'), JSON.stringify(stage));
  fs.writeFileSync(path('catalog.json'), JSON.stringify(catalog));
  fs.writeFileSync(join(folder, 'brand.json'), JSON.stringify(brand));
  plantOnDisk?.(pack);
  const { ok, problems } = await checkPack(folder, pool);
  expect(ok).toBe(problems.length === 0);
  return problems;
}

test('a pack that was only written again passes', async () => {
  expect(await problemsAfter(() => undefined)).toEqual([]);
});

test.each<[string, string | null, Plant]>([
  ['solution', 'a', ({ stage }) => (stage.solution = ['RGT'])],
  ['solution', 'a', ({ stage }) => delete stage.solution],
  ['level', 'a', ({ stage }) => Object.assign(stage, ambiguous, { solution: ['TRG'] })],
  ['level', 'a', ({ stage }) => (stage.grid = 7)],
  ['metrics.forcedShare', 'a', ({ stage }) => (stage.metrics.forcedShare -= 1e-8)],
  ['metrics.hardestStep', 'a', ({ stage }) => (stage.metrics.hardestStep += 1e-12)],
  ['metrics', 'a', ({ stage }) => delete stage.metrics],
  ['rating.overall', 'a', ({ stage }) => (stage.rating.overall += 0.1)],
  ['catalog.rating.tier', 'a', ({ entry }) => (entry.rating.tier = 'legendary')],
  ['catalog.id', 'a', ({ stage }) => (stage.id = 'z')],
  ['catalog.kind', 'a', ({ entry }) => (entry.kind = 'fit')],
  ['catalog.title', 'a', ({ entry }) => (entry.title = 'Other')],
  ['stageCount', null, ({ brand }) => brand.content.stageCount++],
  ['modelVersion', null, ({ catalog }) => (catalog.modelVersion = 'older')],
  ['files', null, ({ catalog }) => (catalog.formatVersion = 2)],
  ['files', null, ({ brand }) => (brand.content.stagesDir = '/../public/stages')],
])('a false %s is caught, and nothing else', async (claim, stage, plant) => {
  const problems = await problemsAfter(plant);
  expect(new Set(problems.map((problem) => `${problem.stage} ${problem.claim}`))).toEqual(
    new Set([`${stage} ${claim}`]),
  );
});

test('a problem gives both values', async () => {
  expect(await problemsAfter(({ stage }) => (stage.reward = 99))).toMatchObject([
    {
      stage: 'a',
      claim: 'reward',
      shipped: 99,
      actual: 6,
      message: expect.stringMatching(/99.*6/),
    },
  ]);
});

test.each<[string, Plant]>([
  ['lists "a" 2 times', ({ catalog, entry }) => (catalog.stages[1] = entry)],
  ['leaves the pack', ({ entry }) => (entry.file = '../stages/a.json')],
  ['leaves the pack', ({ entry, path }) => (entry.file = path('a.json'))],
])('a catalogue fault is caught: %s', async (message, plant) => {
  expect(await problemsAfter(plant)).toContainEqual(
    expect.objectContaining({ stage: 'a', message: expect.stringContaining(message) }),
  );
});

test.each<[string, RegExp, Plant]>([
  ['sha256', /pack says/, ({ path }) => fs.appendFileSync(path('a.json'), ' ')],
  ['file', /no such file/, ({ path }) => fs.rmSync(path('a.json'))],
  ['files', /"c.json"/, ({ path }) => fs.copyFileSync(path('a.json'), path('c.json'))],
  ['files', /catalog.json: Not valid/, ({ path }) => fs.writeFileSync(path('catalog.json'), '{')],
  [
    'file',
    /leaves the pack/,
    ({ path }) => {
      const outside = join(scratchFolder(), 'a.json');
      fs.renameSync(path('a.json'), outside);
      fs.symlinkSync(outside, path('a.json'));
    },
  ],
])('a fault on disk is caught: %s, %s', async (claim, message, plant) => {
  expect(await problemsAfter(() => undefined, plant)).toMatchObject([
    { claim, message: expect.stringMatching(message) },
  ]);
});
