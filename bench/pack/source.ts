import { diffOf, type Release } from '../../src/core/pack/diff.ts';
import { deskAt } from '../../src/host/source/test-support/desk.ts';
import { registry } from '../../src/kinds/index.ts';
import type { Level } from '../../src/kit/level.ts';
import { cpuTimeOf, inTemporaryFolder, quantile, type Row, type Suite } from '../suite.ts';
import { mixedLevels } from './levels.ts';

const rounds = 5;

/** In each round both sides retitle one level in fifty and move one in a hundred. */
function costsOf(stock: readonly Level[], count: number): Record<'Sync' | 'Diff', number> {
  return inTemporaryFolder((folder) => {
    const levels = Array.from({ length: count }, (_, at) => ({
      ...stock[at % stock.length],
      id: `s${at}`,
    }));
    const pack = { id: 'p', name: 'Bench', levelIds: levels.map(({ id }) => id) };
    const desks = [deskAt(folder, { pack, levels }), deskAt(folder)];
    for (const desk of desks) desk.sync();
    const releaseOf = (all: typeof levels): Release => ({
      packId: 'p',
      stages: all.map((level) => ({ id: level.id, level })),
    });
    const [syncs, diffs]: number[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      desks.forEach((desk, side) => {
        for (let at = side; at < count; at += 50) desk.level(`s${at}`).title = `Round ${round}`;
        for (let at = 2 + side; at < count; at += 100)
          desk.move(`s${at}`, (at * 7 + round * 31) % count);
      });
      desks[0].sync(() => 'theirs');
      syncs.push(cpuTimeOf(() => desks[1].sync(() => 'theirs')));
      diffs.push(
        cpuTimeOf(() => diffOf(registry, releaseOf(levels), releaseOf(desks[1].source.levels))),
      );
    }
    return { Sync: quantile(syncs, 0.5), Diff: quantile(diffs, 0.5) };
  });
}

export const packSource: Suite = {
  name: 'pack-source',
  *run(): Iterable<Row> {
    const stock = mixedLevels(392);
    const [large, small] = [4000, 400].map((count) => costsOf(stock, count));
    for (const work of ['Sync', 'Diff'] as const) {
      const peer = { name: '11 × 400', time: 11 * small[work] };
      yield { work: `${work} 4,000 levels`, ours: large[work], peer, target: 1 };
    }
  },
};
