import { expect, test } from 'vitest';
import { fuzz, targets } from './targets.ts';

test.each(Object.keys(targets))('damaged %s are read or refused', async (name) => {
  const count = name === 'levels' ? 1500 : 200;
  for (let seed = 0; seed < count; seed++) await expect(fuzz(name, seed)).resolves.toBeUndefined();
});
