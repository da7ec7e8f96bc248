import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodings, plan, runsFile, samples } from '../core/formats/test-support/samples.ts';
import { jsonOf } from '../host/files.ts';
import { scratchFolder } from '../host/test-support/fixtures.ts';
import { readPlanFile } from '../protocol/node/runner.ts';
import { readPlan } from '../protocol/plan.ts';
import { levelproof } from './test-support/levelproof.ts';

test('every format is read under any name, and prose beside it is not', async () => {
  const folder = join(scratchFolder(), 'mes niveaux à 森');
  mkdirSync(folder);
  writeFileSync(join(folder, 'README'), 'level1.txt\nlevel2.txt\n');
  const levels = Object.values(samples).flatMap(({ text, level }, index) =>
    ['', '.json', '.png', '.zip'].map((extension, copy) => {
      writeFileSync(join(folder, `${index} ${copy} é${extension}`), text);
      return level;
    }),
  );
  const { stdout, status } = await levelproof(['convert', folder, '--to', 'json']);
  expect(status).toBe(0);
  expect(JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`)).toMatchObject(levels);
});

test.each(Object.entries(encodings))('a plan and a runs file read with %s', async (_, encode) => {
  const path = join(scratchFolder(), 'plan é');
  writeFileSync(path, encode(plan));
  expect(await readPlanFile(path)).toEqual(readPlan(plan));
  expect(jsonOf(encode(runsFile))).toEqual(JSON.parse(runsFile));
});
