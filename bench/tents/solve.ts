import { Board } from '../../src/kinds/tents/board.ts';
import { tents } from '../../src/kinds/tents/index.ts';
import type { TentsLevel } from '../../src/kinds/tents/level.ts';
import { Solver } from '../../src/kinds/tents/solver/solver.ts';
import { Budget } from '../../src/kit/budget.ts';
import { unattended } from '../../src/kit/control.ts';
import { raceCadical } from '../cadical.ts';
import type { Row, Suite } from '../suite.ts';
import { cnfOf } from './cnf.ts';
import { puzzlinkLevels, tathamLevels } from './corpus.ts';

function solve(level: TentsLevel): number[][] {
  const solver = new Solver(new Board(level), new Budget(Infinity, unattended));
  solver.findUpTo(2);
  return solver.solutions;
}

const entrant = {
  solve,
  cnfOf: (level: TentsLevel, excluded?: number[]): string => cnfOf(new Board(level), excluded),
};

export const tentsSolve: Suite = {
  name: 'tents-solve-tatham',
  *run(): Iterable<Row> {
    const levels = tathamLevels();
    const { ours, find, prove } = raceCadical(levels, 1, entrant);
    const work = `Solve and prove unique, ${levels.length} Tatham puzzles`;
    yield { work, ours, peer: { name: 'cadical', time: find + prove }, target: 5 };
    const peer = { name: 'cadical', time: prove };
    yield { work: "The same, against the peer's second run alone", ours, peer };
  },
};

export const tentsSolveSparse: Suite = {
  name: 'tents-solve-puzzlink',
  *run(): Iterable<Row> {
    const levels = puzzlinkLevels();
    const races = levels.map((level) => {
      const { ours, find, prove } = raceCadical([level], 20, entrant);
      return { level, ours, time: find + prove };
    });
    const [{ level, ours, time }] = races.sort((a, b) => a.time / a.ours - b.time / b.ours);
    const work = `Solve and prove unique, worst of ${levels.length} puzz.link puzzles (${tents.sizeOf(level)})`;
    yield { work, ours, peer: { name: 'cadical', time }, target: 0.1 };
  },
};
