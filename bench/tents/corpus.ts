import { readFileSync } from 'node:fs';
import { sharedPath } from '../../corpus/support/shared-folder.ts';
import { tatham } from '../../src/kinds/tents/formats/tatham.ts';
import type { TentsLevel } from '../../src/kinds/tents/level.ts';
import { available } from '../suite.ts';

function rowsOf(file: string): string[][] {
  const text = available(() => readFileSync(sharedPath('tents', 'corpus', file), 'utf8'));
  return text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
}

export function tathamLevels(): TentsLevel[] {
  return rowsOf('tatham.tsv').map(([, id]) => {
    const [reading] = tatham.read(id);
    if ('error' in reading) throw new Error(reading.error);
    return reading.level;
  });
}

export function puzzlinkLevels(): TentsLevel[] {
  const cluesOf = (text: string): (number | null)[] =>
    text.split(',').map((clue) => (clue === 'x' ? null : Number(clue)));
  return rowsOf('puzzlink.tsv').map(([, columns, rows, trees]) => ({
    kind: 'tents',
    grid: trees.split('/'),
    rowClues: cluesOf(rows),
    colClues: cluesOf(columns),
  }));
}
