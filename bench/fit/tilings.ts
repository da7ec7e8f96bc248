import { DancingLinks } from 'dancing-links';
import { classicCounts, cutCounts, type KnownCount } from '../../corpus/support/fit-tilings.ts';
import { familiesOf } from '../../src/kinds/fit/solver/poses.ts';
import type { TilingProblem } from '../../src/kinds/fit/solver/problem.ts';
import { countTilings } from '../../src/kinds/fit/solver/tilings.ts';
import { cellsOf } from '../../src/kit/cell.ts';
import { unattended } from '../../src/kit/control.ts';
import { available, cpuTimeOf, quantile, type Row, type Suite } from '../suite.ts';

/** The usual exact cover: a column for each cell and each piece, a row for each distinct placement. */
function peerFor(problem: TilingProblem): () => number {
  const board = cellsOf(problem.outline);
  const columnOf = new Map(board.map((cell, index) => [cell.join(), index]));
  const families = familiesOf(problem);
  if (families.length < problem.shapes.length) throw new Error('This encoding allows no twins.');
  const placements = families.flatMap(({ poses }, piece) =>
    poses.flatMap(({ cells }) =>
      board.map(([top, left]) => [
        board.length + piece,
        ...cells.map(
          ([row, column]) => columnOf.get(`${top + row},${left + column - cells[0][1]}`) ?? -1,
        ),
      ]),
    ),
  );
  const rows = placements
    .filter((columns) => !columns.includes(-1))
    .map((columnIndices, data) => ({ data, columnIndices }));
  return () => {
    const solver = new DancingLinks<number>().createSolver({
      columns: board.length + families.length,
    });
    solver.addSparseConstraints(rows);
    return solver.findAll().length;
  };
}

function timeOf(cases: KnownCount[], counterFor: (problem: TilingProblem) => () => number): number {
  const counters = cases.map(({ problem }) => counterFor(problem));
  return cpuTimeOf(() =>
    cases.forEach(({ id, count }, index) => {
      if (counters[index]() !== count) throw new Error(`The count for ${id} is wrong.`);
    }),
  );
}

function compare(work: string, target: number, load: () => KnownCount[]): Row {
  const cases = available(load);
  const search = { budget: Infinity, keep: 0, control: unattended };
  const rounds = [1, 2, 3].map(() =>
    timeOf(cases, (problem) => () => countTilings(problem, search).count),
  );
  const peer = { name: 'dancing-links', time: timeOf(cases, peerFor) };
  return { work, ours: quantile(rounds, 0.5), peer, target };
}

export const fitTilings: Suite = {
  name: 'fit-tilings',
  *run(): Iterable<Row> {
    yield compare('Count the tilings of 10 hard cuts', 100, () => cutCounts('bench.json'));
    yield compare('Count the 9,356 pentomino tilings of 6×10', 30, () =>
      classicCounts().filter(({ id }) => id === 'pentominoes-6x10'),
    );
  },
};
