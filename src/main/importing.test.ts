import { expect, test } from 'vitest';
import { importResultOf } from './importing.ts';
import { openCatalogue, put, strip } from './test-support/levels.ts';

test('an import never overwrites a level, and says what it left out', () => {
  const catalogue = openCatalogue();
  catalogue.apply(put(strip('same'), strip('taken')));
  const levels = [strip('same'), strip('taken', 3), strip('new'), strip('new', 4)];
  const readings = levels.map((level, index) => ({
    source: 'f',
    line: index + 1,
    level,
    notes: [],
  }));
  const result = importResultOf([...readings, { source: 'f', line: 5, error: 'Bad.' }], catalogue);
  expect(result.levels).toEqual([strip(undefined, 3), strip('new'), strip(undefined, 4)]);
  expect(result.failures).toEqual(['f:5: Bad.']);
  expect(result.notes).toEqual([
    expect.stringMatching(/^f:2: .*"taken"/),
    expect.stringMatching(/^f:4: .*"new"/),
    '1 level is already in the catalogue.',
  ]);
});
