import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tents } from '../src/kinds/tents/index.ts';
import type { TentsLevel } from '../src/kinds/tents/level.ts';
import { casesOf, faultInDirectStep, rules } from '../src/kinds/tents/proof/rules.ts';
import { contradictionCells } from '../src/kinds/tents/proof/test-support/contradictions.ts';
import type { Cell } from '../src/kit/cell.ts';
import { sharedPath } from './support/shared-folder.ts';

type Point = [x: number, y: number];
type PointLink = { tree: Point; tent: Point };

interface RuleCase extends Pick<TentsLevel, 'rowClues' | 'colClues'> {
  id: string;
  rule: string;
  kind: string;
  before: string[];
  links: PointLink[];
  claim: { cells: { cell: Point; to: 'T' | 'G' }[]; links: PointLink[] };
  query: { cell: Point } | { row: number } | { col: number };
  expected: {
    valid: boolean;
    cells: Point[];
    cases: { grid: string[]; newLink: PointLink | null }[];
  };
}

const read = (...path: string[]) => readFileSync(sharedPath('tents', ...path), 'utf8');
const suite: { rules: unknown[]; cases: RuleCase[] } = JSON.parse(read('rule-cases.json'));

const cellOf = ([x, y]: Point): Cell => [y, x];
const linkOf = ({ tree, tent }: PointLink) => ({ tree: cellOf(tree), tent: cellOf(tent) });
const inAnyOrder = (items: unknown[]) => items.map((item) => JSON.stringify(item)).sort();

function casesOfKind(kind: string) {
  return suite.cases
    .filter((it) => it.kind === kind)
    .map((it) => {
      const { before: grid, rowClues, colClues } = it;
      const level: TentsLevel = { kind: 'tents', grid, rowClues, colClues };
      return { ...it, level, state: { grid, links: it.links.map(linkOf) } };
    });
}

test('the rules have their ids and names, and every case is run', () => {
  expect(rules.map(({ id, kind, name }) => ({ id, kind, name }))).toEqual(suite.rules);
  expect(['direct', 'contradiction', 'case'].flatMap(casesOfKind)).toHaveLength(121);
});

test.each(casesOfKind('direct'))('$id', ({ level, state, rule, claim, expected }) => {
  const marks = claim.cells.map(({ cell, to }) => ({ cell: cellOf(cell), to }));
  const move = { marks, links: claim.links.map(linkOf) };
  expect(faultInDirectStep(level, state, rule, move) === null).toBe(expected.valid);
});

test.each(casesOfKind('contradiction'))('$id', ({ level, state, rule, expected }) => {
  const found = contradictionCells(level, state, rule);
  expect(inAnyOrder(found)).toEqual(inAnyOrder(expected.cells.map(cellOf)));
});

test.each(casesOfKind('case'))('$id', ({ level, state, rule, query, expected }) => {
  const asked =
    'cell' in query ? { cell: cellOf(query.cell) } : 'col' in query ? { column: query.col } : query;
  const answer = casesOf(level, state, rule, asked);
  if ('reason' in answer) throw new Error(answer.reason);
  const found = answer.cases.map(({ move }) => [tents.apply(level, state, move).grid, move.links]);
  const wanted = expected.cases.map(({ grid, newLink }) => [
    grid,
    newLink ? [linkOf(newLink)] : [],
  ]);
  expect(inAnyOrder(found)).toEqual(inAnyOrder(wanted));
});
