import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folders, inModules, manifest, root } from '../setup/project.mjs';

/**
 * Gathers the files that the app needs on this platform, and no others.
 * @returns {string} Their folder.
 */
export function stageApp() {
  const app = join(root, folders.release, 'app');
  rmSync(app, { recursive: true, force: true });
  for (const part of ['main', 'preload', 'renderer', 'library']) {
    cpSync(join(root, folders.app, part), join(app, part), { recursive: true });
  }

  const binding = join(app, 'node_modules/better-sqlite3');
  for (const part of ['lib', 'LICENSE', `prebuilds/${process.platform}-${process.arch}.node`]) {
    cpSync(inModules(`better-sqlite3/${part}`), join(binding, part), { recursive: true });
  }
  const sqlite = JSON.parse(readFileSync(inModules('better-sqlite3/package.json'), 'utf8'));
  // Its one dependency serves only to compile it.
  writeFileSync(join(binding, 'package.json'), JSON.stringify({ ...sqlite, dependencies: {} }));

  const { name, productName, version, description, license, author, type } = manifest();
  const dependencies = { 'better-sqlite3': sqlite.version };
  const identity = { name, productName, version, description, license, author, type };
  writeFileSync(
    join(app, 'package.json'),
    JSON.stringify({ ...identity, main: 'main/index.js', dependencies }),
  );
  return app;
}
