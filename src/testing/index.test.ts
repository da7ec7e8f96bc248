import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { checkPack } from '../host/pack/check-pack.ts';
import { scratchFolder, sharedPool } from '../host/test-support/fixtures.ts';
import { faults, plantedGame, type Planting } from '../host/test-support/planted-pack.ts';
import { assertPasses, findGame } from './game.ts';

const pool = sharedPool();
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

test.each(faults)('$name fails its suite', async (fault) => {
  const report = await checkPack(await plantedGame(pool, fault), pool, { shell: true });
  expect(() => assertPasses(fault.suite, report)).toThrow(
    `${fault.stage ?? 'Pack'}, ${fault.claim}: `,
  );
});

test('a test outside any game is told where to go', () => {
  const url = pathToFileURL(join(scratchFolder(), 'game.test.js'));
  expect(() => findGame(url)).toThrow("Put the test inside the game's folder");
});

test('vitest runs the suites, together or alone, from any depth', async () => {
  const root = scratchFolder();
  const names = ['a false reward in stack', 'a shared origin', 'a stray stage', 'an extra source'];
  const planted = faults.filter(({ name }) => names.includes(name));
  const broken: Planting = {
    edit: (pack) => planted.forEach((fault) => fault.edit?.(pack)),
    onDisk: (pack) => planted.forEach((fault) => fault.onDisk?.(pack)),
  };
  const alone = [
    'describePackDeclaration',
    'describeBoardWalk',
    'describeOpeningLayout',
    'describeShell',
  ];
  const games = { good: {}, broken, apart: planted.find(({ suite }) => suite === 'opening') };
  for (const [name, planting] of Object.entries(games)) {
    const folder = join(await plantedGame(pool, planting, join(root, name)), 'test/deep/er');
    const calls = name === 'apart' ? alone : ['describeGameShell'];
    const lines = calls.map((call) => `testing.${call}(import.meta.url);`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `${name}.test.js`),
      [`import * as testing from ${JSON.stringify(here('index.ts'))};`, ...lines].join('\n'),
    );
  }

  const command = [here('../../node_modules/vitest/vitest.mjs'), 'run', '--reporter=json'];
  const output = await new Promise<string>((resolve) =>
    execFile(process.execPath, command, { cwd: root }, (_, stdout) => resolve(stdout)),
  );
  const files: {
    name: string;
    assertionResults: { status: string; failureMessages: string[] }[];
  }[] = JSON.parse(output).testResults;
  const results = (game: string) =>
    files.find(({ name }) => name.endsWith(`${game}.test.js`))?.assertionResults;
  const statuses = (game: string) => results(game)?.map(({ status }) => status);
  expect(statuses('good')).toEqual(Array(4).fill('passed'));
  expect(statuses('apart')).toEqual(['passed', 'passed', 'failed', 'passed']);
  expect(results('broken')?.map(({ failureMessages }) => failureMessages[0])).toEqual(
    ['"old.json"', 'Stage stack, reward', 'Stage fit, shared-origin', 'src/cheat.js'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});
