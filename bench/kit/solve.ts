import { answeredLevels, gridKinds } from '../../corpus/support/kit-puzzles.ts';
import { raceCadical } from '../cadical.ts';
import { available, type Row, type Suite } from '../suite.ts';
import { cnfOf } from './cnf.ts';

export const kitSolve: Suite = {
  name: 'kit-solve',
  *run(): Iterable<Row> {
    for (const kind of gridKinds) {
      const levels = available(() => answeredLevels(kind)).map(({ level }) => level);
      const { ours, find, prove } = raceCadical(levels, 1, {
        solve: (level) => kind.listSolutions(level, 2, {}),
        cnfOf,
      });
      const work = `Solve and prove unique, ${levels.length} ${kind.label} puzzles`;
      yield { work, ours, peer: { name: 'cadical', time: find + prove }, target: 1 };
    }
  },
};
