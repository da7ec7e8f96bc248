import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevels } from '../src/core/formats/read.ts';
import { writeLevels } from '../src/core/formats/write.ts';
import { registry } from '../src/kinds/index.ts';
import { clueTotal, Board } from '../src/kinds/tents/board.ts';
import { tents } from '../src/kinds/tents/index.ts';
import { levelOf } from '../src/kinds/tents/test-support/levels.ts';
import { sharedPath } from './support/shared-folder.ts';

const textOf = (file: string) => readFileSync(sharedPath('tents', 'corpus', file), 'utf8');
const tableOf = (file: string) =>
  textOf(file)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
const levelsIn = (text: string) =>
  readLevels(registry, text).map((reading) => {
    if ('error' in reading) throw new Error(reading.error);
    return tents.schema.parse(reading.level);
  });
const verdicts: Record<string, string> = { '0': 'none', '1': 'unique', '2+': 'multiple' };

test.each(tableOf('legup/expected.tsv'))('%s gives its listed result', (file, ...listed) => {
  const [level] = levelsIn(textOf(`legup/${file}`));
  const { width, height, trees, rows, columns } = new Board(level);
  expect([width, height, trees.length, clueTotal(rows), clueTotal(columns)]).toEqual(
    listed.slice(0, 5).map(Number),
  );
  const [count, solution, countWithoutColumns] = listed.slice(5);
  const analysis = tents.analyse(level);
  expect(analysis.verdict).toBe(verdicts[count]);
  if (count === '1') expect(analysis.solution).toEqual(solution.split('/'));
  const loosened = { ...level, colClues: level.colClues.map(() => null) };
  expect(tents.analyse(loosened).verdict).toBe(verdicts[countWithoutColumns]);
  expect(levelsIn(writeLevels(registry, [level], 'legup').text)).toEqual([level]);
});

test.each(tableOf('puzzlink.tsv'))('%s gives its listed puzzle', (url, columns, rows, trees) => {
  const level = levelOf(trees, rows.replaceAll(',', ''), columns.replaceAll(',', ''));
  expect(levelsIn(url)).toEqual([level]);
  expect(levelsIn(writeLevels(registry, [level], 'puzzlink').text)).toEqual([level]);
});

test.each(['puzzlink', 'pzprv3', 'legup', 'ascii', 'json'])(
  'every Tatham ID survives %s',
  (name) => {
    const ids = tableOf('tatham.tsv').map(([, id]) => `${id}\n`);
    const { text } = writeLevels(registry, levelsIn(textOf('tatham.tsv')), name);
    expect(writeLevels(registry, levelsIn(text), 'tatham').text).toBe(ids.join(''));
  },
);
