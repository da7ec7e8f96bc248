import { stackProblems } from '../../corpus/support/stack-problems.ts';
import { exploreQueues } from '../../src/kinds/stack/solver/queues.ts';
import { solve } from '../../src/kinds/stack/solver/solve.ts';
import { available, cpuTimeOf, quantile, Unavailable, type Row, type Suite } from '../suite.ts';

const setUps = [
  { name: 'box-6x4-full-bag', work: 'Queues of a 6×4 box, full bag', recorded: 520 },
  { name: 'eight-line-well', work: 'Queues of an eight-line well', recorded: 1760 },
  { name: 'two-line-empty-two-bags', work: 'Queues of two lines, two bags', recorded: 3530 },
];

/** The peer's time is a recorded one, from a warm thread. Ours is warmed by one round. */
function rowOf(work: string, recorded: number, run: () => void): Row {
  run();
  const times = Array.from({ length: 5 }, () => cpuTimeOf(run));
  const peer = { name: 'solution-finder, recorded', time: recorded };
  return { work, ours: quantile(times, 0.5), peer, target: 3 };
}

export const stackSolve: Suite = {
  name: 'stack-solve',
  *run(): Iterable<Row> {
    const problems = available(() => stackProblems('perfect-clear.tsv'));
    yield rowOf(`Verdicts of ${problems.length} Stack problems`, 1080, () => {
      for (const { row, level } of problems) {
        const { count, exact } = solve(level);
        const isRight = row.solvable === 'yes' ? count > 0 : count === 0 && exact;
        if (!isRight) throw new Error(`Wrong verdict for ${row.id}.`);
      }
    });
    const all = available(() => stackProblems('percent.tsv'));
    yield {
      ...rowOf(`Queues of all ${all.length} set-ups`, 7300, () => {
        for (const { row, level } of all) {
          if (exploreQueues(level, row.pattern).solved !== Number(row.solved))
            throw new Error(`Wrong count for ${row.name}.`);
        }
      }),
      target: 7,
    };
    for (const { name, work, recorded } of setUps) {
      const setUp = all.find(({ row }) => row.name === name);
      if (!setUp) throw new Unavailable(`percent.tsv has no set-up named ${name}.`);
      yield rowOf(work, recorded, () => {
        const { solved } = exploreQueues(setUp.level, setUp.row.pattern);
        if (solved !== Number(setUp.row.solved)) throw new Error(`Wrong count for ${name}.`);
      });
    }
  },
};
