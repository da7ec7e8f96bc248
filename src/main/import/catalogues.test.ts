import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { readInside } from '../../host/files.ts';
import { withPackAt } from '../../host/pack/pack-zip.ts';
import { readInputs } from '../../host/read/inputs.ts';
import { readPlanFile } from '../../protocol/node/runner.ts';
import { importRuns } from '../runs/importing.ts';
import { openCatalogue, scratchFolder, strip } from '../test-support/levels.ts';

const advice = /is a Levelproof catalogue.*levelproof open/;
const names = ['', '-journal', '-wal', '-shm', '-lock'].map((ending) => `a.LevelProof${ending}`);

/** Each file holds a level, which an importer that opened it would find. */
function decoys() {
  const folder = scratchFolder();
  for (const name of names) writeFileSync(join(folder, name), JSON.stringify(strip(name)));
  symlinkSync(join(folder, names[0]), join(folder, 'link.json'));
  return folder;
}

test("a folder's catalogues, their side files and links to them are passed over", async () => {
  const folder = decoys();
  writeFileSync(join(folder, 'level.json'), JSON.stringify(strip('level')));
  const skipped = [];
  const onSkipped = (path) => skipped.push(basename(path));
  expect(await readInputs([folder], undefined, { onSkipped })).toMatchObject([
    { level: { id: 'level' } },
  ]);
  expect(skipped.sort()).toEqual([...names, 'link.json'].sort());
});

test.each([...names, 'link.json'])('every importer says what %s is', async (name) => {
  const folder = decoys();
  const path = join(folder, name);
  expect(await readInputs([path])).toMatchObject([{ error: expect.stringMatching(advice) }]);
  expect(importRuns(openCatalogue(), [path]).result.failures).toEqual([
    expect.stringMatching(advice),
  ]);
  await expect(readPlanFile(path)).rejects.toThrow(advice);
  await expect(withPackAt(path, async () => {})).rejects.toThrow(advice);
  expect(() => readInside(folder, name)).toThrow(advice);
});

test('a catalogue under another name is known by its content', async () => {
  const path = join(scratchFolder(), 'levels.bak');
  copyFileSync(new URL('../../../fixtures/catalogue-4.levelproof', import.meta.url), path);
  expect(await readInputs([path])).toMatchObject([{ error: expect.stringMatching(advice) }]);
});
