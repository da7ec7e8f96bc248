import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from '../../src/kit/level.ts';
import { inTemporaryFolder, type Row, type Suite } from '../suite.ts';
import { buildCommand, levelproof, medianOf, type Cost } from './command.ts';
import { mixedLevels } from './levels.ts';

const rounds = 3;

/** Copies under other ids keep the mix the same, and the check shares nothing between stages. */
function costOfChecking(levels: readonly Level[], copies: number): Cost {
  return inTemporaryFolder((folder) => {
    const [input, pack] = [join(folder, 'levels.jsonl'), join(folder, 'pack')];
    const lines = Array.from({ length: copies * levels.length }, (_, index) =>
      JSON.stringify({ ...levels[index % levels.length], id: `stage-${index}` }),
    );
    writeFileSync(input, lines.join('\n'));
    levelproof('build', input, '--out', pack);
    return medianOf(Array.from({ length: rounds }, () => levelproof('check', pack)));
  });
}

function rowOf(stages: string, { wall, cpu, megabytes }: Cost, limit: Row['peer']): Row {
  const usage = `CPU ${Math.round(cpu)} ms, peak ${Math.round(megabytes)} MB`;
  return {
    work: `Check ${stages} stages, wall time (${usage})`,
    ours: wall,
    peer: limit,
    target: 1,
  };
}

export const packCheck: Suite = {
  name: 'pack-check',
  *run(): Iterable<Row> {
    buildCommand();
    const levels = mixedLevels(392);
    const small = costOfChecking(levels, 1);
    yield rowOf('392', small, { name: 'the limit', time: 4000 });
    yield rowOf('3,920', costOfChecking(levels, 10), { name: '11 × 392', time: 11 * small.wall });
  },
};
