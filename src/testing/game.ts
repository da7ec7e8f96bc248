import { availableParallelism } from 'node:os';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brandFile } from '../core/pack/layout.ts';
import { describeProblem, problemsOf, type SuiteName } from '../core/pack/problem.ts';
import { loadKinds } from '../host/kinds/named.ts';
import { checkPack, holdsPack, type CheckReport } from '../host/pack/check-pack.ts';
import { WorkerPool } from '../host/workers/pool.ts';

const pathOf = (from: string | URL): string =>
  String(from).startsWith('file:') ? fileURLToPath(from) : resolve(String(from));

/** The nearest folder with a pack, at or above a file URL or a path. */
export function findGame(from: string | URL): string {
  const start = pathOf(from);
  for (let folder = start; ; folder = dirname(folder)) {
    if (holdsPack(folder)) return folder;
    if (dirname(folder) === folder) {
      throw new Error(
        `No folder above ${start} has a ${brandFile}. Put the test inside the game's folder, and pass import.meta.url.`,
      );
    }
  }
}

export async function checkGame(
  folder: string,
  from: string | URL,
  kinds: string[] = [],
): Promise<CheckReport> {
  await loadKinds(kinds, dirname(pathOf(from)));
  const pool = new WorkerPool({ size: availableParallelism() });
  try {
    return await checkPack(folder, pool, { shell: true });
  } finally {
    await pool.close();
  }
}

/** Throws an error that lists every problem of the suite. */
export function assertPasses(suite: SuiteName, { problems }: CheckReport): void {
  const found = problemsOf(suite, problems);
  if (found.length > 0) throw new Error(found.map(describeProblem).join('\n'));
}
