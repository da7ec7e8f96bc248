import { kinds } from '../src/kinds/index.ts';
import { techniques } from '../src/kinds/tents/techniques.ts';
import type { GenerateRequest } from '../src/kit/generator.ts';
import type { PuzzleKind } from '../src/kit/kind.ts';
import type { Level } from '../src/kit/level.ts';
import { caseText, cpuTimeOf, limitOf, quantile, type Row, type Suite } from './suite.ts';

const seeds = [...'abcdefghi'];

const caseNamed = (name: string): Level => JSON.parse(caseText(`${name}.json`));

/** The median time to the first level that meets the brief. A search that fails is followed by another. */
function rowOf(
  work: string,
  kind: PuzzleKind,
  brief: Partial<GenerateRequest>,
  limit: number,
): Row {
  const times = seeds.map((seed) =>
    cpuTimeOf(() => {
      for (let index = 0; ; index++) {
        const { level, misses } = kind.design.search({ ...brief, seed: `${seed}/${index}` });
        if (level && misses.length === 0) return;
      }
    }),
  );
  return { work, ours: quantile(times, 0.5), ...limitOf(limit) };
}

export const design: Suite = {
  name: 'design',
  *run(): Iterable<Row> {
    yield rowOf(
      'Complete the heart of trees',
      kinds.tents,
      { from: caseNamed('tents-heart') },
      1000,
    );
    for (const { name, effort } of Object.values(techniques)) {
      const brief = { size: { width: 8, height: 8 }, needs: name, atMost: name };
      if (effort <= techniques.shortTrial.effort)
        yield rowOf(`8×8 for ${name}`, kinds.tents, brief, 2000);
    }
    const cut = { from: caseNamed('fit-needs-no-turn'), unique: true };
    yield rowOf('Cut the heart to one tiling, with flipping', kinds.fit, cut, 2000);
  },
};
