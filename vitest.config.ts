import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Tests start many commands and workers, each of which would strip the sources' types again.
const env = {
  NODE_COMPILE_CACHE: fileURLToPath(new URL('node_modules/.cache/compiled', import.meta.url)),
};

// Limits only catch a hang; they are wide so that a busy machine fails nothing.
const limits = { testTimeout: 180_000, hookTimeout: 180_000 };

/** The engine keeps no state and its tests mock nothing, so they can share loaded modules. */
const engineTests = 'src/{kit,kinds,core,engine}/**/*.test.ts';

export default defineConfig({
  test: {
    // By default one of two cores would stand idle.
    maxWorkers: '100%',
    globalSetup: 'src/host/test-support/build-library.ts',
    projects: [
      { test: { name: 'unit-engine', include: [engineTests], isolate: false, ...limits } },
      {
        test: {
          name: 'unit',
          include: ['{src,scripts,bench}/**/*.test.{ts,tsx}'],
          exclude: [engineTests],
          env,
          ...limits,
        },
      },
      {
        test: {
          name: 'corpus',
          include: ['corpus/**/*.test.ts'],
          isolate: false,
          env,
          testTimeout: 600_000,
        },
      },
    ],
  },
});
