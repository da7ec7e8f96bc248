import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevels } from '../src/core/formats/read.ts';
import { registry } from '../src/kinds/index.ts';
import { tents } from '../src/kinds/tents/index.ts';
import { errorsOf } from '../src/kit/analysis.ts';
import { unattended } from '../src/kit/control.ts';
import { sharedPath } from './support/shared-folder.ts';

const folder = ['tents', 'corpus', 'legup'];
const shipped = readdirSync(sharedPath(...folder)).filter((name) => /^(8x8|12x12)-/.test(name));

test('all the shipped LEGUP puzzles are here', () => {
  expect(shipped).toHaveLength(20);
});

test.each(shipped)('%s has its fault marked, its copied clues noted, and a repair', (name) => {
  const [reading] = readLevels(registry, readFileSync(sharedPath(...folder, name), 'utf8'));
  if ('error' in reading) throw new Error(reading.error);
  const level = tents.schema.parse(reading.level);
  const analysis = tents.analyse(level);
  expect(analysis.verdict).toBe('none');
  expect(analysis.findings.map(({ code }) => code)).toContain('clues-repeated');
  const errors = errorsOf(analysis);
  const marked = errors.flatMap(({ cells, rows = [], columns = [] }) => [cells, rows, columns]);
  expect(marked.flat()).not.toEqual([]);
  expect(errors[0].fixes.at(-1)).toMatchObject({ offers: 'make-solvable' });

  const offers = tents.tasks['make-solvable'].run(level, undefined, unattended);
  expect(offers).not.toEqual([]);
  for (const { patch } of offers) {
    expect(tents.analyse({ ...level, ...patch }).solution).not.toBeNull();
  }
});
