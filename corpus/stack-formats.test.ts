import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevels } from '../src/core/formats/read.ts';
import { registry } from '../src/kinds/index.ts';
import { checkSolution } from '../src/kinds/stack/check-solution.ts';
import { fieldOf, stackSchema } from '../src/kinds/stack/level.ts';
import { sharedPath } from './support/shared-folder.ts';

function table(file: string): Partial<Record<string, string>>[] {
  const text = readFileSync(sharedPath('stack', 'corpus', file), 'utf8');
  const [names, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
}

test.each([
  ['perfect-clear.tsv', 150],
  ['percent.tsv', 16],
])('each fumen of %s reads as its field and queue', (file, count) => {
  const rows = table(file);
  expect(rows).toHaveLength(count);
  for (const { fumen = '', field = '', queue = '' } of rows) {
    const level = { field: fieldOf(field.split('/')), queue };
    expect(readLevels(registry, fumen)).toMatchObject([{ level }]);
  }
});

test('each listed solution replays, and is refused without a hold that it needs', () => {
  const rows = table('perfect-clear.tsv').filter(({ solvable }) => solvable === 'yes');
  expect(rows).toHaveLength(100);
  for (const { id, field, queue, hold, height, solution, tags } of rows) {
    const level = stackSchema.parse({
      kind: 'stack',
      field: field?.split('/'),
      queue,
      hold: hold === 'on',
      goal: { type: 'clear', lines: Number(height) },
    });
    expect(checkSolution(level, solution), id).toEqual([]);
    if (tags?.split(',').includes('hold')) {
      expect(checkSolution({ ...level, hold: false }, solution), id).toHaveLength(1);
    }
  }
});
