import { describe, expect, test } from 'vitest';
import type { Cell } from '../../../kit/cell.ts';
import { levelOf } from '../test-support/levels.ts';
import type { Link } from '../types.ts';
import { casesOf, faultInContradiction, faultInDirectStep, rules } from './rules.ts';
import { contradictionCells } from './test-support/contradictions.ts';
import { grass, link, linking, tent } from './test-support/steps.ts';

function position(rows: string, links: Link[] = [], rowClues?: string) {
  const level = levelOf(rows, rowClues);
  return [level, { grid: level.grid, links }] as const;
}

const contradictionsIn = (...at: ReturnType<typeof position>) =>
  rules
    .filter(({ kind }) => kind === 'contradiction')
    .flatMap(({ id }) => contradictionCells(...at, id));

describe('tempting steps that would lose a solution', () => {
  test('Last Camping Spot, while a shared tent could serve the tree', () => {
    expect(faultInDirectStep(...position('XRTRX'), 'TREE-BASC-0004', tent(0, 0))).toEqual({
      cell: [0, 0],
      reason: 'The tree at row 1, column 2 could have its tent at row 1, column 3.',
    });
  });

  test('Tent For Tree, while the tree has an unknown neighbour', () => {
    const move = linking(link(0, 1, 0, 2));
    expect(faultInDirectStep(...position('XRTR'), 'TREE-BASC-0006', move)).not.toBeNull();
    expect(faultInDirectStep(...position('GRTR'), 'TREE-BASC-0006', move)).toBeNull();
  });

  test('Tent For Tree, to a tent that is taken', () => {
    const at = position('RTRX', [link(0, 0, 0, 1)]);
    expect(faultInDirectStep(...at, 'TREE-BASC-0006', linking(link(0, 2, 0, 1)))).toMatchObject({
      reason: 'The cell at row 1, column 2 already has a link.',
    });
  });

  test('a contradiction on a linked pair', () => {
    expect(contradictionsIn(...position('RT', [link(0, 0, 0, 1)]))).toEqual([]);
    expect(contradictionsIn(...position('TR', [link(0, 1, 0, 0)]))).toEqual([]);
  });

  test('Link Tree over placed tents only', () => {
    expect(casesOf(...position('XRTR'), 'TREE-CASE-0003', { cell: [0, 1] })).toMatchObject({
      cases: [
        { move: linking(link(0, 1, 0, 2)) },
        { move: { ...tent(0, 0), links: [link(0, 1, 0, 0)] } },
      ],
    });
  });

  test('a contradiction on a full board whose only fault is that it has no pairing', () => {
    expect(contradictionsIn(...position('RTRGTRT'))).toEqual([]);
  });
});

test.each([
  [grass(0, 0), 'The cell at row 1, column 1 is a tent, not unknown.'],
  [grass(0, 3), 'There is no cell at row 1, column 4.'],
  [grass(0, 2), 'No tent touches row 1, column 3.'],
  [tent(0, 1), 'This rule places no tents.'],
  [linking(link(0, 1, 0, 0)), 'This rule makes no links.'],
  [{ ...linking(), unlinks: [link(0, 1, 0, 0)] }, 'A proof never takes a link away.'],
])('a bad direct step is told why: %#', (move, reason) => {
  expect(faultInDirectStep(...position('TXX'), 'TREE-BASC-0005', move)).toMatchObject({ reason });
});

test('a contradiction says why it does not hold', () => {
  const ask = (cell: Cell) => faultInContradiction(...position('TXX/TGG', [], '22'), id, cell);
  const id = 'TREE-CONT-0003';
  expect(ask([1, 2])).toBeNull();
  expect(ask([0, 0])).toMatchObject({
    reason: 'Row 1 has 1 tent and 2 unknown cells, and its clue is 2.',
  });
  expect(ask([2, 0])).toMatchObject({ reason: 'There is no cell at row 3, column 1.' });
});

test('a long line is refused or listed without a search', () => {
  const fill = (clue: number | null) => {
    const [level, state] = position('X'.repeat(99));
    return casesOf({ ...level, rowClues: [clue] }, state, 'TREE-CASE-0001', { row: 0 });
  };
  expect(fill(25)).toEqual({ reason: 'Row 1 can be filled in more than 64 ways.' });
  expect(fill(50)).toMatchObject({ cases: { length: 1 } });
  expect(fill(51)).toEqual({ cases: [] });
  expect(fill(null)).toEqual({ reason: 'Row 1 has no clue.' });
});

test('a rule of the wrong kind is an error', () => {
  expect(() => contradictionCells(...position('X'), 'TREE-BASC-0001')).toThrow(
    'There is no contradiction rule "TREE-BASC-0001".',
  );
});
