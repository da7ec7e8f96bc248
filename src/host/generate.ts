import { sortBy } from 'es-toolkit';
import { registry } from '../kinds/index.ts';
import type { Found } from '../kit/design/search.ts';
import { InputError } from '../kit/errors.ts';
import { checkGenerateRequest, type GenerateRequest, type OptionValues } from '../kit/generator.ts';
import type { Level } from '../kit/level.ts';
import { LockConflict } from '../kit/design/locks.ts';
import { counted } from '../kit/words.ts';
import { puzzleIdOf } from './pack/stage-names.ts';
import { inOrder } from './workers/batch.ts';
import type { Pool, WorkOptions } from './workers/pool.ts';

export type BatchRequest = GenerateRequest<{
  kind: string;
  count: number;
  options?: OptionValues;
  /** Asks for levels like this one. */
  like?: Level;
}>;
export interface Proposal {
  level: Level;
  misses: string[];
}

const largestBatch = 1_000_000;
/** A batch gives up after this many repeats, or this many failed searches, with no new level. */
const mostRepeats = 300;
const mostFailures = 4;

/**
 * Gives `count` different levels. Each try has a seed of its own and is judged in its turn, so the
 * levels do not depend on the workers, and a longer batch starts with the levels of a shorter one.
 * When no more can be found it gives the nearest, with what they miss, and throws an `InputError`.
 */
export async function* generateLevels(
  { count, options, ...rest }: BatchRequest,
  pool: Pool,
  { signal, onProgress }: WorkOptions = {},
): AsyncGenerator<Proposal> {
  const request = { ...options, ...rest };
  const kind = registry.kindNamed(request.kind);
  const source = request.like ?? request.from;
  if (source && source.kind !== kind.name) {
    const { label } = registry.kindNamed(source.kind);
    throw new InputError(`The level to complete is a ${label} level, and not ${kind.label}.`);
  }
  if (!request.like) checkGenerateRequest(kind, request, registry.kinds);
  if (!Number.isInteger(count) || count < 1 || count > largestBatch) {
    const most = counted(largestBatch, 'level');
    throw new InputError(`A batch has from 1 to ${most}, so the count cannot be ${count}.`);
  }
  const search = (index: number, signal: AbortSignal): Promise<Found<Level>> =>
    pool.run('search', { ...request, seed: `${request.seed}/${index}` }, { signal });

  const seen = new Set(request.like ? [puzzleIdOf(request.like)] : []);
  let failed: Found<Level>[] = [];
  let [tries, repeats, done] = [0, 0, 0];
  onProgress?.({ done, total: count });
  while (done < count) {
    const indices = Array.from({ length: count - done }, () => tries++);
    for await (const [found] of inOrder(indices, pool, search, { signal })) {
      const { level, misses, conflict, failure } = found;
      if (conflict) throw new LockConflict(failure, conflict);
      if (!level || misses.length > 0) failed.push(found);
      else if (seen.has(puzzleIdOf(level))) repeats++;
      else {
        seen.add(puzzleIdOf(level));
        [repeats, failed] = [0, []];
        onProgress?.({ done: ++done, total: count });
        yield { level, misses };
      }
      if (repeats < mostRepeats && failed.length < mostFailures) continue;
      const nearest = done > 0 ? [] : failed.sort((a, b) => a.distance - b.distance);
      for (const { level, misses } of nearest) {
        if (level && !seen.has(puzzleIdOf(level))) yield { level, misses };
        if (level) seen.add(puzzleIdOf(level));
      }
      throw new InputError(
        done === 0 && failed[0]
          ? failure
          : `Found only ${counted(done, 'different level')} of the ${count} asked for. Ask for fewer, or for ${source ? 'less to be kept' : 'another size or tier'}.`,
      );
    }
  }
}

/** One small level for each technique in teaching order, which needs that one and nothing harder. */
export async function* tutorialLevels(
  { kind, seed }: { kind: string; seed: string },
  pool: Pool,
  options: WorkOptions = {},
): AsyncGenerator<Proposal> {
  const { techniques, lessonFor } = registry.kindNamed(kind).design;
  async function search(name: string, signal: AbortSignal): Promise<Found<Level>> {
    const tried: Found<Level>[] = [];
    for (let tries = 1; tries <= mostFailures; tries++) {
      const brief = { needs: name, atMost: name, unique: true, seed: `${seed}/${name}/${tries}` };
      const found = await pool.run('search', { kind, ...lessonFor(name), ...brief }, { signal });
      if (found.level && found.misses.length === 0 && found.distance === 0) return found;
      tried.push(found);
    }
    return sortBy(tried, [
      ({ level, misses }) => (level ? misses.length : Infinity),
      'distance',
    ])[0];
  }
  const names = techniques.map(({ name }) => name).filter(lessonFor);
  for await (const [{ level, misses }, name] of inOrder(names, pool, search, options)) {
    if (level) yield { level: { ...level, title: name, teaches: name }, misses };
  }
}
