import { akari } from '../../src/kinds/akari/index.ts';
import type { Tier } from '../../src/kit/analysis.ts';
import type { GridLevel } from '../../src/kit/rules/board.ts';
import { timeTatham } from '../peer.ts';
import { cpuTimeOf, type Row, type Suite } from '../suite.ts';

const count = 30;

/** The time for one level. Each is analysed afterwards, so that a fast wrong answer cannot count. */
function timeOurs({ tier, needs }: { tier?: Tier; needs?: string } = {}): number {
  const levels: GridLevel[] = [];
  const size = { width: 14, height: 14 };
  const time = cpuTimeOf(() => {
    while (levels.length < count)
      levels.push(akari.generate({ size, tier, needs, seed: `${levels.length}` }));
  });
  for (const level of levels) {
    const { verdict, findings, rating } = akari.analyse(level);
    if (verdict !== 'unique' || findings.length > 0 || (tier && rating?.tier !== tier))
      throw new Error('A level is faulty.');
  }
  return time / count;
}

export const kitGenerate: Suite = {
  name: 'kit-generate',
  *run(): Iterable<Row> {
    const name = 'sgt-lightup';
    const peer = { name, time: timeTatham(name, '14x14b20s4d2', '3x3b20s0d0', count) };
    yield { work: 'Generate a 14×14 Akari', ours: timeOurs(), peer, target: 1 };
    // The peer's "hard" means that a value must be tried.
    yield {
      work: 'The same, needing a trial',
      ours: timeOurs({ needs: 'Short Trial' }),
      peer,
      target: 1,
    };
    yield { work: 'The same, in our tier hard', ours: timeOurs({ tier: 'hard' }), peer };
  },
};
