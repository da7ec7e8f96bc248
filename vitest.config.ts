import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Each process would otherwise strip the sources' types again.
const env = {
  NODE_COMPILE_CACHE: fileURLToPath(new URL('node_modules/.cache/compiled', import.meta.url)),
};

// Limits only catch a hang; they are wide so that a busy machine fails nothing.
const common = { env, restoreMocks: true, testTimeout: 180_000, hookTimeout: 180_000 };

/** Node loads these as they are, and once. Solvers run far slower through Vite's module wrappers. */
const plainly = {
  ...common,
  isolate: false,
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

const unitTests = globSync('{src,scripts,bench,examples}/**/*.test.{ts,tsx}').map((path) =>
  path.replaceAll('\\', '/'),
);
const isOfViews = (path: string): boolean =>
  /\/(renderer|player|ui|play|editor|view)\/|x$/.test(path);
const replacesModules = (path: string): boolean =>
  /vi\.(mock|stubGlobal)\(/.test(readFileSync(path, 'utf8'));
const needVite = unitTests.filter((path) => isOfViews(path) || replacesModules(path));

export default defineConfig({
  test: {
    // By default one of two cores would stand idle.
    maxWorkers: '100%',
    globalSetup: 'src/host/test-support/build-library.ts',
    projects: [
      { test: { name: 'unit', include: unitTests, exclude: needVite, ...plainly } },
      { test: { name: 'unit-isolated', include: needVite, ...common } },
      {
        test: {
          name: 'corpus',
          include: ['corpus/**/*.test.ts'],
          ...plainly,
          testTimeout: 600_000,
        },
      },
    ],
  },
});
