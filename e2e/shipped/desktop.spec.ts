import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { drag, exportAs, newLevel, notices, tool, verdict, command } from '../support/designer.ts';
import { expect, test } from '../support/launch.ts';
import { run } from './run.ts';

test.skip(!existsSync('/usr/bin/dpkg-deb'), 'The .deb is made only where dpkg-deb is.');

test('the app from the .deb opens a catalogue, solves a level and exports it', async ({
  launch,
  folder,
}) => {
  run(root, ['npm', 'run', 'package', '--', '--no-build']);
  const deb = readdirSync(join(root, 'release')).find((name) => name.endsWith('.deb'))!;
  run(folder, ['dpkg-deb', '--extract', join(root, 'release', deb), '.']);
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  expect(read('usr/share/mime/packages/levelproof.xml')).toContain('*.levelproof');
  expect(read('usr/share/applications/levelproof.desktop')).toContain('application/x-levelproof');
  expect(read('opt/levelproof/resources/NOTICES.md')).toMatch(
    /SIL Open Font License[^]*## react /i,
  );

  // By its fuses it runs as Node, for the protocol runner, but ignores NODE_OPTIONS.
  const asNode = ['env', 'ELECTRON_RUN_AS_NODE=1', 'NODE_OPTIONS=--require ./absent.js'];
  expect(run(folder, [...asNode, 'opt/levelproof/levelproof', '-p', '"ran"'])).toMatch(/^ran$/m);

  const catalogue = join(folder, 'my levels.levelproof');
  const executablePath = join(folder, 'usr/bin/levelproof-designer');
  const { app, page, answerSaveDialog } = await launch({ executablePath, catalogue });
  const shipped = await app.evaluate(({ app }) => {
    const { readdirSync } = process.getBuiltinModule('node:fs');
    const list = (path: string) => readdirSync(`${app.getAppPath()}/${path}`);
    return [
      app.isPackaged,
      list('node_modules'),
      list('node_modules/better-sqlite3/prebuilds').length,
    ];
  });
  expect(shipped).toEqual([true, ['better-sqlite3'], 1]);

  await command(page, 'New pack');
  await newLevel(page, 'Tents', 'Packaged');
  await drag(page, tool(page, 'Pair'), [2, 2]);
  await expect(verdict(page)).toHaveText('One solution');
  await answerSaveDialog(join(folder, 'game.html'));
  await exportAs(page, 'One web page');
  await expect(notices(page)).toContainText('Exported 1 level');
  expect(read('game.html')).toContain('Packaged');
});
