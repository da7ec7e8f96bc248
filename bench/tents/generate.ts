import { tents } from '../../src/kinds/tents/index.ts';
import type { TentsLevel } from '../../src/kinds/tents/level.ts';
import { timeTatham } from '../peer.ts';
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

export const tentsGenerate: Suite = {
  name: 'tents-generate',
  *run(): Iterable<Row> {
    for (const [side, peerCount, target] of [
      [20, 20, 10],
      [25, 3, 100],
    ]) {
      const name = 'sgt-tents';
      const peer = { name, time: timeTatham(name, `${side}x${side}dt`, '4x4de', peerCount) };
      yield { work: `Generate a ${side}×${side}`, ours: timeOurs(side, 50), peer, target };
    }
    yield { work: 'Generate a 50×50', ours: timeOurs(50, 5) };
  },
};
