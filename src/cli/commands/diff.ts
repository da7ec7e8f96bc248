import {
  changesOf,
  describeMove,
  diffOf,
  effectsOf,
  type PackDiff,
  type Release,
} from '../../core/pack/diff.ts';
import { titleOf } from '../../core/registry.ts';
import { readRelease } from '../../host/pack/read-release.ts';
import { registry } from '../../kinds/index.ts';
import { capitalised } from '../../kit/words.ts';
import { exitStatus, plain, print, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

export async function run(
  oldPath: string,
  newPath: string,
  { json }: { json?: boolean },
): Promise<ExitStatus> {
  const [old, next] = await withPool(async (pool, signal) => [
    await readRelease(oldPath, pool, { signal }),
    await readRelease(newPath, pool, { signal }),
  ]);
  const diff = diffOf(registry, old, next);
  await print(`${json ? JSON.stringify(diff) : plain(describeDiff(diff, old, next))}\n`);
  return exitStatus.success;
}

function describeDiff(diff: PackDiff, old: Release, next: Release): string {
  const lines = changesOf(diff, old, next).map(({ is, was, now }) => {
    const details = {
      added: `stage ${now?.number}`,
      removed: `was stage ${was?.number}`,
      changed: 'another puzzle',
      moved: describeMove(was, now),
      repriced: `${was?.reward} to ${now?.reward} coins`,
    };
    const { id, level } = now ?? (was as NonNullable<typeof was>);
    return `${capitalised(is)}: ${titleOf(registry, level)} (${id}), ${details[is]}`;
  });
  return (
    [...lines, ...effectsOf(registry, diff, old, next)].join('\n') ||
    'No stage changes for players.'
  );
}
