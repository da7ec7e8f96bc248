import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

test('main starts without loading the kinds', () => {
  const loaded = new Set([join(import.meta.dirname, 'index.ts')]);
  for (const file of loaded) {
    const imports = readFileSync(file, 'utf8').matchAll(/^import (?!type )[^;]*'(\..*\.ts)';/gm);
    for (const [, path] of imports) loaded.add(join(dirname(file), path));
  }
  expect(loaded).toContain(join(import.meta.dirname, 'analysis/live-lane.ts'));
  expect(loaded).not.toContain(join(import.meta.dirname, '../kinds/index.ts'));
});
