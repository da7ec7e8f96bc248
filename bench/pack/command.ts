/** Times the built command as a user runs it, start-up included, on the `node` of the path. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { once } from 'es-toolkit';
import { buildGameParts } from '../../scripts/setup/builds.mjs';
import { folders, root } from '../../scripts/setup/project.mjs';
import { quantile, Unavailable, type Row, type Suite } from '../suite.ts';

export interface Cost {
  wall: number;
  cpu: number;
  megabytes: number;
}

const usageReporter = fileURLToPath(new URL('report-usage.cjs', import.meta.url));
const command = join(root, folders.app, 'library/cli/main.js');

export const buildCommand = once(buildGameParts);

function costOfNode(...words: string[]): Cost {
  const started = performance.now();
  const { status, output, error } = spawnSync('node', ['-r', usageReporter, ...words], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    // Reading more certificates is no work of ours, but would flatter any ratio to a bare start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  const wall = performance.now() - started;
  if (error) throw new Unavailable(`Timing the command needs node: ${error.message}`);
  // A level with an error, such as an undecided one, is a result too.
  if (status !== 0 && !(status === 1 && words[1] === 'analyse'))
    throw new Error(`node ${words.join(' ')} failed:\n${output[1]}${output[2]}`);
  const usage = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage;
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { wall, cpu, megabytes: usage.maxRSS / 1024 };
}

export const levelproof = (...words: string[]): Cost => costOfNode(command, ...words);

export function medianOf(costs: readonly Cost[]): Cost {
  const median = (field: keyof Cost): number =>
    quantile(
      costs.map((cost) => cost[field]),
      0.5,
    );
  return { wall: median('wall'), cpu: median('cpu'), megabytes: median('megabytes') };
}

export const commandStart: Suite = {
  name: 'command-start',
  *run(): Iterable<Row> {
    buildCommand();
    const rounds = Array.from({ length: 21 }, () => [
      levelproof('analyse', '4x4:ababf,2,0,2,0,2,0,2,0'),
      costOfNode('-e', '0'),
    ]);
    const [ours, bare] = [0, 1].map((side) => medianOf(rounds.map((round) => round[side])).cpu);
    const peer = { name: `3 × node -e 0 (${bare.toFixed(0)} ms)`, time: 3 * bare };
    yield { work: 'Analyse a 4×4, whole process', ours, peer, target: 1 };
  },
};
