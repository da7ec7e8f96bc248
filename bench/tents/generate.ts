import { tents } from '../../src/kinds/tents/index.ts';
import type { TentsLevel } from '../../src/kinds/tents/level.ts';
import { findPeer, timePeer } from '../peer.ts';
import { cpuTimeOf, type Row, type Suite } from '../suite.ts';

/** The time for one level. Each is analysed afterwards, so that a fast wrong answer cannot count. */
function timeOurs(side: number, count: number): number {
  const levels: TentsLevel[] = [];
  const size = { width: side, height: side };
  const time = cpuTimeOf(() => {
    while (levels.length < count) levels.push(tents.generate({ size, seed: `${levels.length}` }));
  });
  for (const level of levels) {
    const { verdict, findings } = tents.analyse(level);
    if (verdict !== 'unique' || findings.length > 0) throw new Error('A level is faulty.');
  }
  return time / count;
}

function timeTatham(side: number, count: number): number {
  const command = `${findPeer('sgt-tents', 'sgt-puzzles')} --generate 1`;
  const seeds = Array.from({ length: count }, (_, seed) => `${side}x${side}dt#${seed}`);
  const { time, statuses } = timePeer(command, seeds);
  if (statuses.some((status) => status !== 0)) throw new Error('sgt-tents failed.');
  const smallest = Array<string>(count).fill('4x4de#0');
  const startUp = timePeer(command, smallest).time;
  return (time - startUp) / count;
}

export const tentsGenerate: Suite = {
  name: 'tents-generate',
  *run(): Iterable<Row> {
    for (const [side, peerCount, target] of [
      [20, 20, 10],
      [25, 3, 100],
    ]) {
      const peer = { name: 'sgt-tents', time: timeTatham(side, peerCount) };
      yield { work: `Generate a ${side}×${side}`, ours: timeOurs(side, 50), peer, target };
    }
    yield { work: 'Generate a 50×50', ours: timeOurs(50, 5) };
  },
};
