/** Builds `levelproof/testing` for a game shell, with everything inside but Node and Vitest. */
import { defineConfig, type Plugin } from 'vite';
import { licenceList } from './scripts/setup/notices.mjs';
import { folders, manifest } from './scripts/setup/project.mjs';

function packageManifest(): Plugin {
  const { name, version, license, type } = manifest();
  const exports = { './player': './player.js', './testing': './testing.js' };
  const source = JSON.stringify({ name, version, license, type, private: true, exports }, null, 2);
  return {
    name: 'package-manifest',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: `${source}\n` });
    },
  };
}

export default defineConfig({
  plugins: [packageManifest()],
  publicDir: false,
  ssr: { noExternal: true, external: ['vitest'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: `${folders.app}/shell`,
    license: licenceList,
    rolldownOptions: {
      input: { testing: 'src/testing/index.ts', worker: 'src/host/workers/worker.ts' },
      // The names stay the same, so that a later export leaves no file of this one behind.
      output: { minify: true, entryFileNames: '[name].js', chunkFileNames: 'engine.js' },
    },
  },
});
