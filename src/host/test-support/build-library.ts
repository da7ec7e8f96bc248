/** Builds the command and its worker once for a test run. From the sources, each start takes seconds. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const root = join(import.meta.dirname, '../../..');

export default async function buildLibrary({ provide }) {
  const outDir = mkdtempSync(join(root, 'node_modules/.library-'));
  await build({
    configFile: join(root, 'vite.library.config.ts'),
    root,
    logLevel: 'warn',
    build: { outDir },
  });
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  provide('library', outDir);
  return () => rmSync(outDir, { recursive: true });
}
