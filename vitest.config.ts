import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // By default one of two cores would stand idle.
    maxWorkers: '100%',
    // Limits only catch a hang; they are wide so that a busy machine fails nothing.
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{src,scripts,bench}/**/*.test.{ts,tsx}'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      { test: { name: 'corpus', include: ['corpus/**/*.test.ts'], testTimeout: 600_000 } },
    ],
  },
});
