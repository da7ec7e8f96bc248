/** Whole commands on the levels and patterns that strain the search, with the memory of their process. */
import { readFileSync } from 'node:fs';
import { sharedPath } from '../../corpus/support/shared-folder.ts';
import { stack } from '../../src/kinds/stack/index.ts';
import type { StackLevel } from '../../src/kinds/stack/level.ts';
import { buildCommand, levelproof } from '../pack/command.ts';
import { available, caseText, limitOf, quantile, type Row, type Suite } from '../suite.ts';

function digs(): StackLevel[] {
  return available(() => readFileSync(sharedPath('stack', 'corpus', 'digs.jsonl'), 'utf8'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const stackSearch: Suite = {
  name: 'stack-search',
  *run(): Iterable<Row> {
    const times = digs().map((level) => {
      const began = performance.now();
      if (!stack.analyse(level).solution)
        throw new Error(`The dig with the queue ${level.queue} is not solved.`);
      return performance.now() - began;
    });
    yield {
      work: `Whole analysis of ${times.length} digs, 95th percentile`,
      ours: quantile(times, 0.95),
      ...limitOf(500),
    };

    buildCommand();
    const hard = JSON.parse(caseText('stack-undecided.json')) as StackLevel;
    const empty = JSON.stringify({
      kind: 'stack',
      field: [],
      queue: '',
      hold: true,
      goal: { type: 'clear', lines: 4 },
    });
    const commands: [work: string, args: string[], limit?: number][] = [
      ['Ten lines of garbage, 12 pieces', [JSON.stringify(hard)], 2000],
      [
        'The same with 9 pieces',
        [JSON.stringify({ ...hard, queue: hard.queue.slice(0, 9) })],
        2000,
      ],
      ['Empty field, 4 lines, [TILJS]p5,Z,O,*p4', [empty, '--queues', '[TILJS]p5,Z,O,*p4']],
      ['A count without end', [caseText('stack-endless-count.json'), '--count']],
    ];
    for (const [work, args, limit] of commands) {
      const { wall, megabytes } = levelproof('analyse', ...args);
      yield { work: `${work}, wall time`, ours: wall, ...(limit && limitOf(limit)) };
      yield { work: `${work}, memory`, ours: megabytes, unit: 'MB', ...limitOf(300) };
    }
  },
};
