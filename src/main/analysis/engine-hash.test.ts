import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test-support/levels.ts';
import { engineHashIn } from './engine-hash.ts';

test('the hash follows the worker and what it imports, and nothing else', () => {
  const folder = scratchFolder();
  expect(() => engineHashIn(folder)).toThrow('holds no built engine');
  const hashWith = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return engineHashIn(folder);
  };
  writeFileSync(join(folder, 'rating.js'), 'export const weight = 1;');
  writeFileSync(join(folder, 'kinds.js'), 'import { weight } from "./rating.js";');
  const first = hashWith('worker-a.js', 'import "./kinds.js";');
  expect(hashWith('index.js', 'another window')).toBe(first);
  expect(hashWith('rating.js', 'export const weight = 2;')).not.toBe(first);
});
