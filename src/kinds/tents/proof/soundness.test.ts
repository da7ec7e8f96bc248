/** Against brute force: whatever the checker accepts must keep every solution. */
import { expect, test } from 'vitest';
import { sameCell, type Cell } from '../../../kit/cell.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import type { TentsLevel } from '../level.ts';
import { apply, start } from '../moves.ts';
import { techniques } from '../techniques.ts';
import { bruteForce, roughLevel } from '../test-support/levels.ts';
import type { Link, TentsMove, TentsState, TentsStep } from '../types.ts';
import { checkWalk, whyNotClosed } from './check-walk.ts';
import { isBeside, ProofBoard } from './proof-board.ts';
import { casesOf, faultInDirectStep, rules } from './rules.ts';
import { techniqueChecks } from './technique-checks.ts';
import { contradictionCells } from './test-support/contradictions.ts';
import { grass, linking, stepOf, tent } from './test-support/steps.ts';

const cellsWith = (grid: string[], marks: string) =>
  grid.flatMap((text, row) =>
    [...text].flatMap((mark, column): Cell[] => (marks.includes(mark) ? [[row, column]] : [])),
  );

function pairings([tree, ...trees]: Cell[], tents: Cell[]): Link[][] {
  if (!tree) return [[]];
  return tents
    .filter((tent) => isBeside(tree, tent))
    .flatMap((tent) => {
      const others = tents.filter((it) => it !== tent);
      return pairings(trees, others).map((rest) => [{ tree, tent }, ...rest]);
    });
}

const keeps = ({ grid, links }: TentsState, move: TentsMove) =>
  move.marks.every(({ cell, to }) => grid[cell[0]][cell[1]] === to) &&
  move.links.every((a) => links.some((b) => sameCell(a.tree, b.tree) && sameCell(a.tent, b.tent)));

/** A position part of the way to a solution, with every paired solution that extends it. */
function positionOf(seed: number) {
  const random = seededRandom('position', seed);
  const level = roughLevel(seed);
  const all = bruteForce(level).flatMap((grid) =>
    pairings(cellsWith(grid, 'R'), cellsWith(grid, 'T')).map((links) => ({ grid, links })),
  );
  if (all.length === 0) return [];
  const goal = random.pick(all);
  const share = random.below(4);
  const marks = cellsWith(level.grid, 'X')
    .filter(() => random.below(5) < share)
    .flatMap(([y, x]) => (goal.grid[y][x] === 'T' ? tent : grass)(y, x).marks);
  const marked = apply(level, start(level), { marks, links: [] });
  const links = goal.links.filter(
    ({ tent: [y, x] }) => marked.grid[y][x] === 'T' && random.below(2) === 0,
  );
  const ends = all.filter((end) => keeps(end, { marks, links }));
  return [{ seed, level, state: { ...marked, links }, ends }];
}

const positions = Array.from({ length: 400 }, (_, seed) => positionOf(seed)).flat();
const idsOf = (kind: string) => rules.filter((rule) => rule.kind === kind).map(({ id }) => id);

function singleChanges({ grid }: TentsState): TentsMove[] {
  const links = cellsWith(grid, 'R').flatMap((tree) =>
    cellsWith(grid, 'T').map((tent) => linking({ tree, tent })),
  );
  return [...cellsWith(grid, 'X').flatMap((cell) => [tent(...cell), grass(...cell)]), ...links];
}

test.each(idsOf('direct'))('%s removes no solution', (id) => {
  const accepted = positions.flatMap(({ seed, level, state, ends }) =>
    singleChanges(state)
      .filter((move) => !faultInDirectStep(level, state, id, move))
      .map((move) => ({ seed, move, isSound: ends.every((end) => keeps(end, move)) })),
  );
  expect(accepted.length).toBeGreaterThan(20);
  expect(accepted.filter(({ isSound }) => !isSound)).toEqual([]);
});

test('no contradiction holds where there is a solution', () => {
  for (const { level, state } of positions) {
    expect(idsOf('contradiction').flatMap((id) => contradictionCells(level, state, id))).toEqual(
      [],
    );
    const board = new ProofBoard(level, state);
    for (const { cells } of [...board.rows, ...board.columns]) {
      for (const rule of ['TREE-TECH-0010', 'TREE-TECH-0011']) {
        expect(whyNotClosed(board, { rule, cells, name: '', text: '' })).not.toBeNull();
      }
    }
  }
});

test.each(idsOf('case'))('each solution is in exactly one case of %s', (id) => {
  const counts = positions.flatMap(({ level, state, ends }) =>
    [
      ...cellsWith(state.grid, 'XRT').map((cell) => ({ cell })),
      ...level.rowClues.map((_, row) => ({ row })),
      ...level.colClues.map((_, column) => ({ column })),
    ].flatMap((query) => {
      const answer = casesOf(level, state, id, query);
      if ('reason' in answer) return [];
      return ends.map((end) => answer.cases.filter(({ move }) => keeps(end, move)).length);
    }),
  );
  expect(new Set(counts)).toEqual(new Set([1]));
});

/** Lines, trees and blocks picked blindly, but near enough to the right shape to pass at times. */
function randomGrounds(level: TentsLevel, random: Random): Partial<TentsStep> {
  const axis = random.below(2);
  const first = random.below([level.rowClues, level.colClues][axis].length);
  const lines = random.pick([[first], [first, first + 1], [first, first + 2]]);
  const trees = random.shuffled(cellsWith(level.grid, 'R')).slice(0, random.below(3));
  const region = trees.length
    ? cellsWith(level.grid, 'XT').filter((cell) => trees.some((tree) => isBeside(tree, cell)))
    : cellsWith(level.grid, 'X').filter((cell) => lines.includes(cell[axis]));
  const shifts = [random.below(2), random.below(2)];
  const blocks = new Map<string, Cell[]>();
  for (const cell of region) {
    const key = cell.map((place, index) => (place + shifts[index]) >> 1).join();
    blocks.set(key, [...(blocks.get(key) ?? []), cell]);
  }
  return { [axis ? 'columns' : 'rows']: lines, evidence: { trees, blocks: [...blocks.values()] } };
}

test.each(Object.values(techniques).filter(({ id }) => techniqueChecks.has(id)))(
  '$name removes no solution',
  ({ id }) => {
    let accepted = 0;
    for (const { seed, level: opening, state } of positions) {
      const level = { ...opening, grid: state.grid };
      const random = seededRandom(id, seed);
      const ends = bruteForce(level).map((grid) => ({ grid, links: [] }));
      for (const grounds of [1, 2, 3].map(() => randomGrounds(level, random))) {
        for (const move of singleChanges(state).filter(({ marks }) => marks.length > 0)) {
          if (checkWalk(level, [stepOf('', move, { ...grounds, rule: id })]).length > 0) continue;
          accepted++;
          expect(
            ends.filter((end) => !keeps(end, move)),
            `seed ${seed}`,
          ).toEqual([]);
        }
      }
    }
    expect(accepted).toBeGreaterThan(10);
  },
);
