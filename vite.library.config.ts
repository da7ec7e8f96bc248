/**
 * Builds the command and the library with everything inside but Node and Vitest. A few files load
 * far sooner than hundreds, and a game shell can carry them as its own copy of the package.
 */
import { defineConfig } from 'vite';
import { licenceList } from './scripts/setup/notices.mjs';
import { folders } from './scripts/setup/project.mjs';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['vitest'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: `${folders.app}/library`,
    license: licenceList,
    rolldownOptions: {
      input: {
        'cli/main': 'src/cli/main.ts',
        'engine/index': 'src/engine/index.ts',
        'kit/index': 'src/kit/index.ts',
        'testing/index': 'src/testing/index.ts',
        'chunks/worker': 'src/host/workers/worker.ts',
      },
      // With no hash in its name, a file in a shell changes only when its content does.
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: 'chunks/[name].js',
        minify: true,
      },
    },
  },
});
