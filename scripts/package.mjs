// Makes the desktop app for this platform. Usage: node scripts/package.mjs [--no-build]
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builderConfig } from './package/builder-config.mjs';
import { archiveLinuxApp } from './package/deb.mjs';
import { stageApp } from './package/stage.mjs';
import { buildApp } from './setup/builds.mjs';
import { main, say } from './setup/commands.mjs';
import { electronSwitches } from './setup/electron.mjs';
import { prepare } from './setup/prepare.mjs';
import { folders, inModules, root } from './setup/project.mjs';

/** @param {import('./setup/electron.mjs').Runtime} runtime @returns {Promise<void>} */
async function packageApp(runtime) {
  const isLinux = process.platform === 'linux';
  const app = stageApp();
  const config = builderConfig(isLinux ? dirname(runtime.executable) : undefined);
  const electronVersion = readFileSync(inModules('electron/dist/version'), 'utf8')
    .trim()
    .replace(/^v/, '');
  const { build } = await import('electron-builder');
  await build({ projectDir: app, config: { ...config, electronVersion } });
  if (!isLinux) return say(`The installer is in ${folders.release}.`);
  const name = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const unpacked = join(root, folders.release, name);
  const archive = archiveLinuxApp(unpacked, electronSwitches(runtime, { isRoot: false }));
  say(`Made ${unpacked} and ${archive}.`);
}

main(() => {
  const runtime = prepare();
  if (!process.argv.includes('--no-build')) buildApp();
  void packageApp(runtime);
});
