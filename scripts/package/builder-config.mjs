import { join } from 'node:path';
import { folders, root } from '../setup/project.mjs';

export const catalogueType = {
  ext: 'levelproof',
  name: 'Levelproof catalogue',
  mimeType: 'application/x-levelproof',
};

/**
 * What electron-builder is told. Every library but SQLite's binding is bundled into the app.
 * @param {string | undefined} electronDist A runtime to use instead of downloading one.
 * @returns {import('electron-builder').Configuration}
 */
export function builderConfig(electronDist) {
  return {
    appId: 'app.levelproof.designer',
    productName: 'Levelproof',
    directories: { output: join(root, folders.release) },
    electronDist,
    // The interface is in English only.
    electronLanguages: ['en-US', 'en'],
    icon: join(root, 'resources/icon/icon.png'),
    fileAssociations: [{ ...catalogueType, role: 'Editor' }],
    extraResources: [
      { from: join(root, 'LICENSE'), to: 'LICENSE.txt' },
      { from: join(root, folders.app, 'NOTICES.md'), to: 'NOTICES.md' },
    ],
    // docs/security.md gives the reason for each.
    electronFuses: {
      runAsNode: true,
      enableNodeCliInspectArguments: true,
      enableNodeOptionsEnvironmentVariable: false,
      grantFileProtocolExtraPrivileges: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      // Changing a fuse breaks the signature, without which Apple silicon starts nothing.
      resetAdHocDarwinSignature: true,
    },
    // better-sqlite3 ships Node-API binaries, which fit every Electron.
    npmRebuild: false,
    publish: null,
    // The .deb is made by `deb.mjs`, as electron-builder's own target downloads a tool.
    linux: { target: 'dir', executableName: 'levelproof', category: 'Development' },
    mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
    win: { target: 'nsis' },
    nsis: { oneClick: false, perMachine: true },
  };
}
