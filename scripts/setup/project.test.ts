import { expect, it } from 'vitest';
import { outputFolders } from './project.mjs';

it('keeps all that a separate run writes in its own folder', () => {
  expect(outputFolders(undefined)).toMatchObject({ app: 'out', library: 'dist' });
  expect(outputFolders('out-a')).toMatchObject({
    app: 'out-a',
    library: 'out-a/dist',
    results: 'out-a/test-results',
  });
});

it.each(['src', '.', 'out-a/../src'])('refuses to build into %s', (name) => {
  expect(() => outputFolders(name)).toThrow('LEVELPROOF_OUT must be');
});
