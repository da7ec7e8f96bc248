import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { preview } from 'vite';
import { root } from '../../scripts/setup/project.mjs';
import { button, installInto, runScript, solveByHints, test } from '../support/game.ts';
import { expect } from '../support/launch.ts';
import { run } from './run.ts';

test('Binairo, installed outside the checkout, passes its suite and goes from generating to a played game', async ({
  folder,
  bare: { page },
}) => {
  const home = join(folder, 'home');
  mkdirSync(home);
  const packed = [root, join(root, 'examples/binairo')].map((source) =>
    join(
      folder,
      run(source, [
        'npm',
        'pack',
        '--silent',
        '--ignore-scripts',
        '--pack-destination',
        folder,
      ]).trim(),
    ),
  );
  writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
  run(home, ['npm', 'install', '--prefer-offline', ...packed, 'vitest@4']);
  cpSync(join(root, 'examples/binairo'), join(home, 'own'), { recursive: true });
  expect(run(home, [join(home, 'node_modules/.bin/vitest'), 'run'])).toContain('6 passed');

  const levelproof = (...args: string[]) =>
    run(home, [
      join(home, 'node_modules/.bin/levelproof'),
      '--kind',
      'levelproof-binairo',
      ...args,
    ]);
  writeFileSync(
    join(home, 'levels.jsonl'),
    levelproof('generate', 'binairo', '--size', '4', '--seed', '1'),
  );
  levelproof('build', 'levels.jsonl', '--out', 'page.html', '--html');
  await page.goto(pathToFileURL(join(home, 'page.html')).href);
  await button(page, 'Start').click();
  await solveByHints(page);

  const shell = join(home, 'game');
  levelproof('build', 'levels.jsonl', '--out', shell, '--shell', '--hint-cost', '0');
  installInto(shell);
  for (const script of ['build', 'test'])
    expect(runScript(shell, script)).toMatchObject({ status: 0 });
  const server = await preview({ root: shell, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(server.resolvedUrls!.local[0]);
    await button(page, 'Start').click();
    await solveByHints(page);
  } finally {
    await server.close();
  }
});
