import { registry } from '../kinds/index.ts';
import { InputError } from '../kit/errors.ts';
import { checkGenerateRequest, type GenerateRequest, type OptionValues } from '../kit/generator.ts';
import type { Level } from '../kit/level.ts';
import { counted } from '../kit/words.ts';
import { puzzleIdOf } from './pack/stage-names.ts';
import { inOrder } from './workers/batch.ts';
import type { WorkerPool, WorkOptions } from './workers/pool.ts';

export type BatchRequest = GenerateRequest<{ kind: string; count: number; options?: OptionValues }>;

const largestBatch = 1_000_000;
/** A batch gives up after this many repeats, or this many failed searches, with no new level. */
const mostRepeats = 300;
const mostFailures = 5;

/**
 * Gives `count` different levels. Each try has a seed of its own and is judged in its turn, so the
 * levels do not depend on the workers, and a longer batch starts with the levels of a shorter one.
 * When no more can be found it throws an `InputError`, after giving those that were.
 */
export async function* generateLevels(
  { count, options, ...rest }: BatchRequest,
  pool: Pick<WorkerPool, 'size' | 'run'>,
  { signal, onProgress }: WorkOptions = {},
): AsyncGenerator<Level> {
  const request = { ...options, ...rest };
  checkGenerateRequest(registry.kindNamed(request.kind), request, registry.kinds);
  if (!Number.isInteger(count) || count < 1 || count > largestBatch) {
    const most = counted(largestBatch, 'level');
    throw new InputError(`A batch has from 1 to ${most}, so the count cannot be ${count}.`);
  }
  const generate = (index: number, signal: AbortSignal): Promise<Level | InputError> =>
    pool
      .run('generate', { ...request, seed: `${request.seed}/${index}` }, { signal })
      .catch((error: unknown) => (error instanceof InputError ? error : Promise.reject(error)));

  const seen = new Set<string>();
  let [tries, repeats, failures] = [0, 0, 0];
  onProgress?.({ done: 0, total: count });
  while (seen.size < count) {
    const indices = Array.from({ length: count - seen.size }, () => tries++);
    for await (const [result] of inOrder(indices, pool, generate, { signal })) {
      if (result instanceof InputError) {
        if (++failures >= mostFailures && seen.size === 0) throw result;
      } else if (seen.has(puzzleIdOf(result))) {
        repeats++;
      } else {
        seen.add(puzzleIdOf(result));
        repeats = failures = 0;
        onProgress?.({ done: seen.size, total: count });
        yield result;
      }
      if (repeats >= mostRepeats || failures >= mostFailures) {
        throw new InputError(
          `Found only ${counted(seen.size, 'different level')} of the ${count} asked for. Ask for fewer, or for another size or tier.`,
        );
      }
    }
  }
}
