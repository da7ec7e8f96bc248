import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, levelproof, test } from '../support/launch.ts';
import { tentsLevel } from '../support/play.ts';
import { run } from './run.ts';

test('a shell installs with plain npm install, from its own files and without Electron', ({
  folder,
}) => {
  const built = levelproof('build', JSON.stringify(tentsLevel), '--out', folder, '--shell');
  expect(built.status, built.stderr).toBe(0);
  run(folder, ['npm', 'install']);
  const own = realpathSync(join(folder, 'vendor/levelproof'));
  expect(realpathSync(join(folder, 'node_modules/levelproof'))).toBe(own);
  expect(readFileSync(join(folder, 'package-lock.json'), 'utf8')).not.toMatch(/\/electron"|sqlite/);
  expect(run(folder, ['npm', 'test'])).toMatch(/4 passed/);
  expect(run(folder, ['npx', '--offline', 'levelproof', 'check', '.'])).toContain('passes');
  run(folder, ['npm', 'run', 'build']);
  expect(existsSync(join(folder, 'dist/stages/catalog.json'))).toBe(true);
});
