import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Board } from '../../src/kinds/tents/board.ts';
import { tents } from '../../src/kinds/tents/index.ts';
import type { TentsLevel } from '../../src/kinds/tents/level.ts';
import { Solver } from '../../src/kinds/tents/solver/solver.ts';
import { Budget } from '../../src/kit/budget.ts';
import { unattended } from '../../src/kit/control.ts';
import { findPeer, timePeer } from '../peer.ts';
import { cpuTimeOf, type Row, type Suite } from '../suite.ts';
import { cnfOf } from './cnf.ts';
import { puzzlinkLevels, tathamLevels } from './corpus.ts';

const [satisfiable, unsatisfiable] = [10, 20];

function solve(level: TentsLevel): number[][] {
  const solver = new Solver(new Board(level), new Budget(Infinity, unattended));
  solver.findUpTo(2);
  return solver.solutions;
}

/** Leaves out writing the files, and the time that as many runs on an empty formula take. */
function timeCadical(formulas: [text: string, status: number][], repeats: number): number {
  const command = `${findPeer('cadical', 'cadical')} -q -n`;
  const folder = mkdtempSync(join(tmpdir(), 'levelproof-bench-'));
  const write = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  try {
    const files = formulas.map(([text], index) => write(`${index}.cnf`, text));
    const runs = Array<string[]>(repeats).fill(files).flat();
    const { time, statuses } = timePeer(command, runs);
    if (runs.some((_, index) => statuses[index] !== formulas[index % files.length][1])) {
      throw new Error('cadical and Levelproof disagree about a puzzle.');
    }
    const empty = write('empty.cnf', 'p cnf 0 0\n');
    const startUp = timePeer(command, Array<string>(runs.length).fill(empty)).time;
    return Math.max(0, time - startUp) / repeats;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The peer finds a solution in one run, and looks for another in a second. */
function race(levels: TentsLevel[], repeats: number): Record<'ours' | 'find' | 'prove', number> {
  const solved = levels.map((level) => ({ board: new Board(level), solutions: solve(level) }));
  const rounds = Array<TentsLevel[]>(5 * repeats).fill(levels);
  return {
    ours: cpuTimeOf(() => rounds.forEach((round) => round.forEach(solve))) / rounds.length,
    find: timeCadical(
      solved.map(({ board }) => [cnfOf(board), satisfiable]),
      repeats,
    ),
    prove: timeCadical(
      solved.map(({ board, solutions }) => [
        cnfOf(board, solutions[0]),
        solutions.length > 1 ? satisfiable : unsatisfiable,
      ]),
      repeats,
    ),
  };
}

export const tentsSolve: Suite = {
  name: 'tents-solve-tatham',
  *run(): Iterable<Row> {
    const levels = tathamLevels();
    const { ours, find, prove } = race(levels, 1);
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
      const { ours, find, prove } = race([level], 20);
      return { level, ours, time: find + prove };
    });
    const [{ level, ours, time }] = races.sort((a, b) => a.time / a.ours - b.time / b.ours);
    const work = `Solve and prove unique, worst of ${levels.length} puzz.link puzzles (${tents.sizeOf(level)})`;
    yield { work, ours, peer: { name: 'cadical', time }, target: 0.1 };
  },
};
