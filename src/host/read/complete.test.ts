import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fitSchema } from '../../kinds/fit/level.ts';
import { complete } from '../../kinds/fit/complete.ts';
import { checkPack } from '../pack/check-pack.ts';
import { exportPack } from '../pack/export-pack.ts';
import { scratchFolder, sharedPool, snapshot } from '../test-support/fixtures.ts';
import { readInputs } from './inputs.ts';

const pool = sharedPool();
const pieces = [
  { id: 'A', shape: ['##', '#.'], home: [0, 0], colour: 'red' },
  { id: 'B', shape: ['.#', '##'], home: [0, 1] },
];
const bare = fitSchema.parse({ kind: 'fit', id: 'pair', rows: 2, cols: 3, pieces });
const seated = complete(bare);

async function exported(level = bare) {
  const folder = scratchFolder();
  const outcome = await exportPack({ id: 'p', name: 'P', levels: [level] }, folder, pool);
  expect(outcome).toMatchObject({ is: 'exported', stageCount: 1 });
  return folder;
}

test('a level that is read from a file or as text gets its seats, with a pool or without', async () => {
  const [file, text] = [join(scratchFolder(), 'pair.json'), JSON.stringify(bare)];
  writeFileSync(file, text);
  expect(seated.pieces.map(({ seat }) => seat?.length)).toEqual([2, 2]);
  for (const workers of [pool, undefined]) {
    expect(await readInputs([file, text], workers)).toMatchObject([
      { level: seated },
      { level: seated },
    ]);
  }
});

test('an export seats a level, and gives the bytes that the seated level gives', async () => {
  expect(snapshot(await exported(bare))).toEqual(snapshot(await exported(seated)));
});

test('a stage that shipped without seats fails the check, but can be imported', async () => {
  const folder = await exported();
  const file = join(folder, 'public/stages/pair.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), pieces }));
  expect((await checkPack(folder, pool)).problems).toContainEqual(
    expect.objectContaining({ suite: 'opening', stage: 'pair', claim: 'no-seat' }),
  );
  expect(await readInputs([folder], pool)).toMatchObject([{ level: seated }]);
});
