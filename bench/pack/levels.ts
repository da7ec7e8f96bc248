import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { registry } from '../../src/kinds/index.ts';
import type { OptionValues } from '../../src/kit/generator.ts';
import type { Level } from '../../src/kit/level.ts';

/** Each kind's sizes come round in turn: Tents 6×6 to 15×15, Fit 3×3 to 10×17, Stack 2 to 7. */
const requests: [string, (turn: number) => OptionValues][] = [
  ['tents', (turn) => ({ size: { width: 6 + (turn % 10), height: 6 + (turn % 10) } })],
  [
    'fit',
    (turn) => ({ size: { width: 3 + Math.floor((turn % 15) / 2), height: 3 + (turn % 15) } }),
  ],
  ['stack', (turn) => ({ pieces: 2 + (turn % 6) })],
];

/** Generating takes far longer than checking, so the levels are kept between runs. */
export function mixedLevels(count: number): Level[] {
  const models = registry.kinds.map(({ ratingModel }) => ratingModel.version).join('-');
  const cache = join(tmpdir(), `levelproof-bench-${models}-${count}.json`);
  if (!existsSync(cache)) {
    const levels = Array.from({ length: count }, (_, index) => {
      const [kind, requestFor] = requests[index % requests.length];
      const request = requestFor(Math.floor(index / requests.length));
      return registry.kindNamed(kind).generate({ ...request, seed: `pack/${index}` });
    });
    writeFileSync(`${cache}.${process.pid}`, JSON.stringify(levels));
    renameSync(`${cache}.${process.pid}`, cache);
  }
  return JSON.parse(readFileSync(cache, 'utf8')) as Level[];
}
