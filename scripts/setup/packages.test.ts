import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { stalePackages } from './packages.mjs';

it('finds required packages that are absent or at another version', () => {
  const project = mkdtempSync(join(tmpdir(), 'levelproof-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const packages = {
    '': { version: '1.0.0' },
    'node_modules/current': { version: '1.0.0' },
    'node_modules/old': { version: '2.0.0' },
    'node_modules/absent': { version: '1.0.0' },
    'node_modules/other-platform': { version: '1.0.0', optional: true },
  };
  writeFileSync(join(project, 'package-lock.json'), JSON.stringify({ packages }));
  for (const folder of ['node_modules/current', 'node_modules/old']) {
    mkdirSync(join(project, folder), { recursive: true });
    writeFileSync(join(project, folder, 'package.json'), '{ "version": "1.0.0" }');
  }
  expect(stalePackages(project)).toEqual(['node_modules/old', 'node_modules/absent']);
});
