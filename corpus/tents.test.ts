import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tatham } from '../src/engine/tents/formats/tatham.ts';
import { tents } from '../src/engine/tents/kind.ts';
import { levelOf } from '../src/engine/tents/test-support/boards.ts';
import { replay } from '../src/engine/tents/test-support/replay.ts';
import { sharedPath } from './support/shared-folder.ts';

function rowsOf(file: string) {
  const lines = readFileSync(sharedPath('tents', 'corpus', file), 'utf8')
    .trim()
    .split('\n');
  return lines.slice(1).map((line) => line.split('\t'));
}

const generated = rowsOf('tatham.tsv');
const published = rowsOf('puzzlink.tsv');

test('the corpus is whole', () => {
  expect([generated.length, published.length]).toEqual([311, 10]);
});

test.each(generated)(
  'Tatham puzzle %# (%s) is unique, and walked to its solution',
  (_, id, rows) => {
    const [reading] = tatham.read(id);
    if ('error' in reading) throw new Error(reading.error);
    const { level } = reading;
    const solution = rows.split('/');
    const analysis = tents.analyse(level);
    expect(analysis).toMatchObject({ verdict: 'unique', solution, findings: [] });
    expect(replay(level, analysis.walk)).toEqual(solution);
    expect(tents.checkSolution(level, solution)).toEqual([]);
    expect(tatham.write?.(level).text).toBe(id);
  },
);

test.each(published)('%s has its listed solutions', (_, columns, rows, trees, count, listed) => {
  const level = levelOf(trees, rows.replaceAll(',', ''), columns.replaceAll(',', ''));
  const { verdict, solution } = tents.analyse(level);
  expect(verdict).toBe(count === '1' ? 'unique' : 'multiple');
  expect(tents.checkSolution(level, solution)).toEqual([]);
  if (count === '1') expect(solution).toEqual(listed.split('/'));
});
