import { readFileSync } from 'node:fs';
import type { StackLevel } from '../../src/kinds/stack/level.ts';
import { sharedPath } from './shared-folder.ts';

export interface StackProblem {
  /** By the table's headings. */
  row: Record<string, string>;
  level: StackLevel;
}

export function stackProblems(
  file: `${'perfect-clear' | 'percent' | 'spins' | 'rules'}.tsv`,
): StackProblem[] {
  const [headings, ...lines] = readFileSync(sharedPath('stack', 'corpus', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  return lines.map((values) => {
    const row = Object.fromEntries(headings.map((heading, at) => [heading, values[at]]));
    const level: StackLevel = {
      kind: 'stack',
      field: row.field.split('/'),
      queue: 'queue' in row ? row.queue : '',
      hold: row.hold === 'on',
      goal: { type: 'clear', lines: Number(row.height) },
    };
    return { row, level };
  });
}
