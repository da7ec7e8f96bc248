import { readFileSync } from 'node:fs';
import { akari } from '../../src/kinds/akari/index.ts';
import { nonogram } from '../../src/kinds/nonogram/index.ts';
import { starbattle } from '../../src/kinds/starbattle/index.ts';
import type { GridLevel } from '../../src/kit/rules/board.ts';
import type { GridKind } from '../../src/kit/rules/grid-kind.ts';
import { sharedPath } from './shared-folder.ts';

export const gridKinds = [akari, starbattle, nonogram];

const linesOf = (file: string): string[] =>
  readFileSync(sharedPath('kit', file), 'utf8').trim().split('\n');

/** Published levels, each with its setter's answer. */
export function answeredLevels(
  kind: GridKind,
): { id: string; level: GridLevel; answer: string[] }[] {
  return linesOf('answers.jsonl')
    .map((line) => JSON.parse(line))
    .map(({ id, answer, ...level }) => ({ id, level, answer }))
    .filter(({ level }) => level.kind === kind.name);
}

/** Akari levels that their setters graded from 1 to 5. Throws if a link cannot be read. */
export function gradedAkari(): { post: string; grade: number; level: GridLevel }[] {
  const links = akari.formats.find(({ name }) => name === 'puzzlink');
  return linesOf('akari-graded.tsv')
    .slice(1)
    .map((line) => {
      const [post, grade, link] = line.split('\t');
      const [reading = { error: 'No link was found.' }] = links?.read?.(link) ?? [];
      if ('error' in reading) throw new Error(`Post ${post}: ${reading.error}`);
      return { post, grade: Number(grade), level: reading.level };
    });
}
