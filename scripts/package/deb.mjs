import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runOrExit } from '../setup/commands.mjs';
import { ELECTRON_LIBRARIES } from '../setup/libraries.mjs';
import { manifest, root } from '../setup/project.mjs';
import { catalogueType } from './builder-config.mjs';

/**
 * Wraps the unpacked Linux app as a .deb, or as a .tar.gz where there is no dpkg-deb.
 * @param {string} unpacked
 * @param {string[]} switches What its runtime needs in order to open a window.
 * @returns {string} The file.
 */
export function archiveLinuxApp(unpacked, switches) {
  const { version, description, author } = manifest();
  const release = dirname(unpacked);
  const architecture = process.arch === 'x64' ? 'amd64' : process.arch;
  const base = join(release, `levelproof_${version}_${architecture}`);
  if (spawnSync('dpkg-deb', ['--version']).status !== 0) {
    runOrExit(['tar', '-czf', `${base}.tar.gz`, '-C', unpacked, '.']);
    return `${base}.tar.gz`;
  }

  const tree = join(release, 'deb');
  rmSync(tree, { recursive: true, force: true });
  /** @param {string} path @returns {string} */
  const inTree = (path) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true, mode: 0o755 });
    return join(tree, path);
  };
  /** @param {string} path @param {string[]} lines @returns {void} */
  const write = (path, lines) => writeFileSync(inTree(path), `${lines.join('\n')}\n`);

  cpSync(unpacked, inTree('opt/levelproof'), { recursive: true, verbatimSymlinks: true });
  // Chromium's sandbox needs this where user namespaces are turned off.
  chmodSync(join(tree, 'opt/levelproof/chrome-sandbox'), 0o4755);
  // Plain `levelproof` is the npm package's command.
  write('usr/bin/levelproof-designer', [
    '#!/bin/sh',
    [
      'exec "$(dirname "$(readlink -f "$0")")/../../opt/levelproof/levelproof"',
      ...switches,
      '"$@"',
    ].join(' '),
  ]);
  chmodSync(join(tree, 'usr/bin/levelproof-designer'), 0o755);
  cpSync(
    join(root, 'resources/icon/icon.svg'),
    inTree('usr/share/icons/hicolor/scalable/apps/levelproof.svg'),
  );
  cpSync(join(root, 'LICENSE'), inTree('usr/share/doc/levelproof/copyright'));
  write('usr/share/applications/levelproof.desktop', [
    '[Desktop Entry]',
    'Type=Application',
    'Name=Levelproof',
    `Comment=${description}`,
    'Exec=levelproof-designer %f',
    'Icon=levelproof',
    'Categories=Development;',
    `MimeType=${catalogueType.mimeType};`,
    'StartupWMClass=Levelproof',
  ]);
  write('usr/share/mime/packages/levelproof.xml', [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">',
    `  <mime-type type="${catalogueType.mimeType}">`,
    `    <comment>${catalogueType.name}</comment>`,
    '    <icon name="levelproof"/>',
    `    <glob pattern="*.${catalogueType.ext}"/>`,
    '  </mime-type>',
    '</mime-info>',
  ]);
  write('DEBIAN/control', [
    'Package: levelproof',
    `Version: ${version}`,
    `Architecture: ${architecture}`,
    `Maintainer: ${author}`,
    `Depends: ${ELECTRON_LIBRARIES.join(', ')}`,
    'Section: devel',
    'Priority: optional',
    `Description: ${description}`,
  ]);
  runOrExit(['dpkg-deb', '--root-owner-group', '-Zzstd', '--build', tree, `${base}.deb`]);
  rmSync(tree, { recursive: true });
  return `${base}.deb`;
}
