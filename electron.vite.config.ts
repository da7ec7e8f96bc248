import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { licenceList } from './scripts/setup/notices.mjs';
import { folders } from './scripts/setup/project.mjs';

// The targets are those of Electron 41, the oldest runtime that the app is started on.
const NODE = 'node24';
const CHROME = 'chrome146';

export default defineConfig({
  main: {
    build: {
      target: NODE,
      outDir: `${folders.app}/main`,
      license: licenceList,
      // With all else bundled, the packaged app needs no node_modules but SQLite's binding.
      externalizeDeps: false,
      rollupOptions: { external: ['better-sqlite3'] },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file that requires nothing but Electron.
    build: {
      target: NODE,
      outDir: `${folders.app}/preload`,
      externalizeDeps: false,
      rollupOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [react()],
    build: {
      target: CHROME,
      outDir: `${folders.app}/renderer`,
      minify: true,
      license: licenceList,
      // It is read from disk, so its size is no download.
      chunkSizeWarningLimit: 4000,
      // Small fonts and images would become data: addresses, which a strict CSP refuses.
      assetsInlineLimit: 0,
    },
  },
});
