import type { OutputOf } from '../../ipc/contract.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';

/** Keeps the levels that were made before a stop, or before the request proved impossible. */
export async function collectLevels(
  made: AsyncIterable<Level>,
): Promise<OutputOf<'levels.generate'>> {
  const levels: Level[] = [];
  try {
    for await (const level of made) levels.push(level);
  } catch (error) {
    if (error instanceof InputError) return { levels, failure: error.message };
    if (!(error instanceof Cancelled) || levels.length === 0) throw error;
  }
  return { levels };
}
