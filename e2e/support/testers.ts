import { readFileSync, writeFileSync } from 'node:fs';
import { kinds } from '../../src/kinds/index.ts';
import { seededRandom } from '../../src/kit/random.ts';

export const starterLevels = JSON.parse(
  readFileSync(new URL('../../resources/starter-pack.json', import.meta.url), 'utf8'),
).levels;

/** Five simulated testers play the starter pack's first stages. Four give up on the first. */
export function writeRuns(path: string, stages: number): void {
  const random = seededRandom('testers');
  const runs = starterLevels.slice(0, stages).flatMap((level, stage) => {
    const { walk, rating } = kinds[level.kind].analyse(level, { skipCount: true });
    return [1, 2, 3, 4, 5].map((tester) => {
      const givesUp = stage === 0 && tester > 1;
      const pace = (1 + tester / 4) * (0.7 + random.below(60) / 100);
      const elapsed = Math.round(
        givesUp ? 240_000 : 2000 * pace * rating.length * 1.35 ** rating.overall,
      );
      return {
        id: `${level.id}/${tester}`,
        version: 1,
        tester: `Tester ${tester}`,
        startedAt: '2026-01-01T10:00:00.000Z',
        level,
        elapsed,
        events: walk
          .slice(0, givesUp ? 1 : undefined)
          .map(({ move, cells }) => ({ type: 'move', at: 1, move, cells })),
        outcome: givesUp ? 'unfinished' : 'solved',
        felt: givesUp ? 4 : Math.min(5, 1 + Math.floor(rating.overall / 2) + random.below(2)),
        notes: [],
      };
    });
  });
  writeFileSync(path, JSON.stringify({ format: 'levelproof-runs', formatVersion: 1, runs }));
}
