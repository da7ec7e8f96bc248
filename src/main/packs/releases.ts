import { chapterByStage, chaptersOf } from '../../core/pack/chapters.ts';
import { changesOf, diffOf, effectsOf, type Release } from '../../core/pack/diff.ts';
import { rewardOf } from '../../core/pack/economy.ts';
import { shippedOf } from '../../core/pack/field-types.ts';
import { economyOf } from '../../ipc/catalogue.ts';
import type { ReleaseChanges } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { InputError } from '../../kit/errors.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';

/** The pack as an export would ship it now, by the ratings that are known. */
function releaseOf(catalogue: Catalogue, packId: string): Release {
  const pack = catalogue.pack(packId);
  const homes = chapterByStage(chaptersOf(pack.levelIds, pack.chapters));
  const summaries = catalogue.summaries(pack.levelIds);
  const stages = catalogue.levels(pack.levelIds).map((level, index) => {
    const { id, status } = summaries[index];
    const reward = status?.rating
      ? rewardOf(economyOf(pack), id, { ...status, rating: status.rating })
      : undefined;
    return { id, level: shippedOf(registry, level, pack), reward, chapter: homes.get(id) };
  });
  return { packId, stages };
}

export function changesSince(catalogue: Catalogue, packId: string, number: number): ReleaseChanges {
  const released = catalogue.packRecords.release(number);
  if (!released) throw new InputError('The catalogue has no such release.');
  // An export keeps the id of the edition that it replaces.
  const [old, next] = [{ ...released, packId }, releaseOf(catalogue, packId)];
  const diff = diffOf(registry, old, next);
  return { changes: changesOf(diff, old, next), effects: effectsOf(registry, diff, old, next) };
}
