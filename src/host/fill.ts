import { entryOf, isRated, type Entry } from '../core/campaign/entry.ts';
import type { RatedLevel } from '../core/campaign/generate-near.ts';
import { registry } from '../kinds/index.ts';
import { Cancelled, InputError } from '../kit/errors.ts';
import { seededRandom } from '../kit/random.ts';
import { counted } from '../kit/words.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Proposal } from './generate.ts';
import { inOrder } from './workers/batch.ts';
import type { Pool, WorkOptions } from './workers/pool.ts';

export interface FillRequest {
  /** The levels that the pack has. */
  stages: readonly Entry[];
  /** Their fingerprints. */
  taken: readonly string[];
  count: number;
  kinds: readonly string[];
  seed: string;
}

const rounds = 12;
/** The easiest levels are few, so a slot that keeps getting duplicates aims a little higher. */
const risePerRound = 0.15;

/**
 * Gives the levels that a campaign lacks, in campaign order among themselves. When it is stopped
 * or cannot go on, it gives those that were made, and then throws.
 */
export async function* fillCampaign(
  request: FillRequest,
  pool: Pool,
  options: WorkOptions = {},
): AsyncGenerator<Proposal> {
  const made: RatedLevel[] = [];
  let stop: Error | undefined;
  try {
    for await (const result of generateMissing(request, pool, options)) made.push(result);
  } catch (error) {
    if (!(error instanceof Cancelled || error instanceof InputError)) throw error;
    stop = error;
  }
  const entries = made.map(({ level, rating }, index) =>
    entryOf(registry, String(index), level, rating),
  );
  for (const { id } of await pool.run('orderCampaign', { entries }))
    yield { level: made[Number(id)].level, misses: [] };
  if (stop) throw stop;
}

async function* generateMissing(
  { stages, taken, count, kinds, seed }: FillRequest,
  pool: Pool,
  { signal, onProgress }: WorkOptions,
): AsyncGenerator<RatedLevel> {
  const names = [...new Set(kinds)].map((name) => registry.kindNamed(name).name);
  onProgress?.({ done: 0, total: count });
  const ratings = stages.filter(isRated).map(({ rating }) => rating.overall);
  const targets = await pool.run('missingRatings', { ratings, count }, { signal });
  // Kinds take turns up the scale. The shuffle spreads over it whatever is made before a stop.
  let wishes = seededRandom('fill', seed).shuffled(
    targets.map((target, index) => ({
      kind: names[index % names.length],
      target,
      seed: `${seed}/${stages.length + index}`,
    })),
  );
  type Wish = (typeof wishes)[number];
  const generate = (wish: Wish, signal: AbortSignal): Promise<RatedLevel> =>
    pool.run('generateNear', wish, { signal });

  const seen = new Set(taken);
  let done = 0;
  for (let round = 0; round < rounds && wishes.length > 0; round++) {
    const again: Wish[] = [];
    for await (const [result, wish] of inOrder(wishes, pool, generate, { signal })) {
      const fingerprint = fingerprintOf(result.level);
      if (seen.has(fingerprint)) {
        again.push({ ...wish, target: wish.target + risePerRound, seed: `${wish.seed}+` });
        continue;
      }
      seen.add(fingerprint);
      done++;
      onProgress?.({ done, total: count });
      yield result;
    }
    wishes = again;
  }
  if (done < count) {
    throw new InputError(
      `Found only ${counted(done, 'new level')} of the ${count} asked for. Try another seed, or more kinds.`,
    );
  }
}
