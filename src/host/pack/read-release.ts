/** A pack as its players meet it, from its folder, zip or page, or from its source. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Release, ReleasedStage } from '../../core/pack/diff.ts';
import { rewardedSchema, rewardOf, usualEconomies } from '../../core/pack/economy.ts';
import { shippedOf } from '../../core/pack/field-types.ts';
import { levelOfStage, type deriveClaims } from '../../core/pack/stage.ts';
import { chapterByStage } from '../../core/pack/chapters.ts';
import { sourceOf } from '../../core/source/entries.ts';
import { registry } from '../../kinds/index.ts';
import type { Rating } from '../../kit/analysis.ts';
import { InputError } from '../../kit/errors.ts';
import { causeOf, jsonOf, readInside, refuseUnreadable } from '../files.ts';
import { looksLikeSource, readSource } from '../source/folder.ts';
import { inOrder } from '../workers/batch.ts';
import type { WorkerPool, WorkOptions } from '../workers/pool.ts';
import { looksLikePack, openPack } from './pack-folder.ts';
import { withPackAt } from './pack-zip.ts';
import { withPagePack } from './single-page.ts';

export interface RatedRelease extends Release {
  stages: (ReleasedStage & { rating: Rating | null })[];
  requiredApprovals?: number;
}

export async function readRelease(
  path: string,
  pool: WorkerPool,
  options: WorkOptions = {},
): Promise<RatedRelease> {
  if (!existsSync(path)) throw new InputError(`${path}: There is no such file or folder.`);
  if (statSync(path).isDirectory() && looksLikeSource(path))
    return releaseOfSource(path, pool, options);
  if (!/\.html?$/i.test(path))
    return withPackAt(path, async (folder) => releaseIn(folder, path), options.signal);
  refuseUnreadable(path);
  return withPagePack(readFileSync(path, 'utf8'), async (folder) => releaseIn(folder, path));
}

function releaseIn(folder: string | undefined, shownAs: string): RatedRelease {
  if (folder === undefined || !looksLikePack(folder))
    throw new InputError(`${shownAs} is neither a pack nor a source folder.`);
  const { brand, catalog, stagesFolder } = openPack(folder, shownAs);
  const chapters = chapterByStage(catalog.chapters);
  const stages = catalog.stages.map(({ id, file }) => {
    try {
      const content = jsonOf(readInside(stagesFolder, file));
      const { reward, rating = null } = rewardedSchema.safeParse(content).data ?? {};
      const level = levelOfStage(registry, content);
      return { id, level, reward, rating: rating as Rating | null, chapter: chapters.get(id) };
    } catch (error) {
      throw new InputError(`${join(shownAs, file)}: ${causeOf(error)}`);
    }
  });
  return { packId: brand.id, stages, requiredApprovals: catalog.requiredApprovals };
}

async function releaseOfSource(
  folder: string,
  pool: WorkerPool,
  options: WorkOptions,
): Promise<RatedRelease> {
  const { pack, levels } = sourceOf(readSource(folder).entries);
  const chapters = chapterByStage(pack.chapters);
  const stages: RatedRelease['stages'] = [];
  const claimsOf = async (
    given: (typeof levels)[number],
    signal: AbortSignal,
  ): Promise<ReturnType<typeof deriveClaims>> =>
    pool.run('deriveClaims', { level: await pool.run('complete', given, { signal }) }, { signal });
  for await (const [claims, level] of inOrder(levels, pool, claimsOf, options)) {
    const { id } = level;
    const isSound = !('faults' in claims);
    const reward = isSound
      ? rewardOf(pack.economy ?? usualEconomies.rating, id, claims)
      : undefined;
    stages.push({
      id,
      level: shippedOf(registry, level, pack),
      reward,
      rating: isSound ? claims.rating : null,
      chapter: chapters.get(id),
    });
  }
  return { packId: pack.id, stages, requiredApprovals: pack.requiredApprovals };
}
