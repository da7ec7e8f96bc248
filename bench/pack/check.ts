/** Times the built command as a user runs it, start-up included, on the `node` of the path. */
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Level } from '../../src/kit/level.ts';
import { quantile, Unavailable, type Row, type Suite } from '../suite.ts';
import { mixedLevels } from './levels.ts';

interface Cost {
  wall: number;
  cpu: number;
  megabytes: number;
}

const rounds = 3;
const usageReporter = fileURLToPath(new URL('report-usage.cjs', import.meta.url));

const root = fileURLToPath(new URL('../..', import.meta.url));
const built = join(root, 'out-bench');

/** A build of its own is never stale, and leaves dist/ alone. */
function buildCommand(): void {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const options = ['-p', join(root, 'tsconfig.library.json'), '--declaration', 'false'];
  execFileSync(process.execPath, [tsc, ...options, '--outDir', join(built, 'dist')]);
  copyFileSync(join(root, 'package.json'), join(built, 'package.json'));
}

function levelproof(...words: string[]): Cost {
  const command = join(built, 'dist/cli/main.js');
  const started = performance.now();
  const { status, output, error } = spawnSync('node', ['-r', usageReporter, command, ...words], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const wall = performance.now() - started;
  if (error) throw new Unavailable(`Timing the command needs node: ${error.message}`);
  if (status !== 0) throw new Error(`levelproof ${words[0]} failed:\n${output[1]}${output[2]}`);
  const usage = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage;
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { wall, cpu, megabytes: usage.maxRSS / 1024 };
}

/** Copies under other ids keep the mix the same, and the check shares nothing between stages. */
function costOfChecking(levels: readonly Level[], copies: number): Cost {
  const folder = mkdtempSync(join(tmpdir(), 'levelproof-bench-'));
  try {
    const [input, pack] = [join(folder, 'levels.jsonl'), join(folder, 'pack')];
    const lines = Array.from({ length: copies * levels.length }, (_, index) =>
      JSON.stringify({ ...levels[index % levels.length], id: `stage-${index}` }),
    );
    writeFileSync(input, lines.join('\n'));
    levelproof('build', input, '--out', pack);
    const costs = Array.from({ length: rounds }, () => levelproof('check', pack));
    const median = (field: keyof Cost): number =>
      quantile(
        costs.map((it) => it[field]),
        0.5,
      );
    return { wall: median('wall'), cpu: median('cpu'), megabytes: median('megabytes') };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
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
    yield rowOf('392', small, { name: 'the limit', time: 2000 });
    yield rowOf('3,920', costOfChecking(levels, 10), { name: '11 × 392', time: 11 * small.wall });
  },
};
