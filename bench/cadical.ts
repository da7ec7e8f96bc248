import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPeer, timePeer } from './peer.ts';
import { cpuTimeOf, inTemporaryFolder } from './suite.ts';

const [satisfiable, unsatisfiable] = [10, 20];

/** Leaves out writing the files, and the time that as many runs on an empty formula take. */
function timeCadical(formulas: [text: string, status: number][], repeats: number): number {
  const command = `${findPeer('cadical', 'cadical')} -q -n`;
  return inTemporaryFolder((folder) => {
    const write = (name: string, text: string): string => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    };
    const files = formulas.map(([text], index) => write(`${index}.cnf`, text));
    const runs = Array<string[]>(repeats).fill(files).flat();
    const { time, statuses } = timePeer(command, runs);
    if (runs.some((_, index) => statuses[index] !== formulas[index % files.length][1])) {
      throw new Error('cadical and Levelproof disagree about a puzzle.');
    }
    const empty = write('empty.cnf', 'p cnf 0 0\n');
    const startUp = timePeer(command, Array<string>(runs.length).fill(empty)).time;
    return Math.max(0, time - startUp) / repeats;
  });
}

interface Entrant<L, Solution> {
  /** Up to two solutions. */
  solve(level: L): Solution[];
  cnfOf(level: L, excluded?: Solution): string;
}

/** The peer finds a solution in one run, and looks for another in a second. */
export function raceCadical<L, Solution>(
  levels: L[],
  repeats: number,
  { solve, cnfOf }: Entrant<L, Solution>,
): Record<'ours' | 'find' | 'prove', number> {
  const solved = levels.map((level) => ({ level, solutions: solve(level) }));
  const rounds = Array<L[]>(5 * repeats).fill(levels);
  return {
    ours: cpuTimeOf(() => rounds.forEach((round) => round.forEach(solve))) / rounds.length,
    find: timeCadical(
      solved.map(({ level }) => [cnfOf(level), satisfiable]),
      repeats,
    ),
    prove: timeCadical(
      solved.map(({ level, solutions }) => [
        cnfOf(level, solutions[0]),
        solutions.length > 1 ? satisfiable : unsatisfiable,
      ]),
      repeats,
    ),
  };
}
