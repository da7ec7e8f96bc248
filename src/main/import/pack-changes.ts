/** Works out what taking in an exported pack would change in the catalogue. It writes nothing. */
import { differingFields, isSameOrder, type PackRecord } from '../../core/pack/edition.ts';
import { withWorkshopOf } from '../../core/pack/fields.ts';
import { mergedOrder } from '../../core/pack/merge-order.ts';
import { levelOfStage } from '../../core/pack/stage.ts';
import { digestOf } from '../../host/pack/read-edition.ts';
import { inOrder } from '../../host/workers/batch.ts';
import type { WorkerPool, WorkOptions } from '../../host/workers/pool.ts';
import type { Pack, StoredLevel } from '../../ipc/catalogue.ts';
import type { PackImport } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { counted, listed } from '../../kit/words.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { placeKeyOf } from '../export/pack-place.ts';

export interface PackImportContext extends WorkOptions {
  catalogue: Catalogue;
  pool: WorkerPool;
  /** Takes only what has changed since this pack was last written or read there, and into it. */
  changesFor?: string;
}

export interface IncomingPack {
  /** Its `shippedFields` are absent if it shipped every field. */
  pack: Pack;
  levels: readonly StoredLevel[];
  path: string;
}

export async function packImportOf(
  incoming: IncomingPack,
  context: PackImportContext,
): Promise<PackImport> {
  const { catalogue, pool, changesFor } = context;
  await catalogue.atRest();
  const id = changesFor ?? incoming.pack.id;
  const present = catalogue.packs().find((pack) => pack.id === id);
  const place = placeKeyOf(incoming.path);
  const { name, shippedFields: declared = [] } = incoming.pack;
  const stages = incoming.levels.map((level): [string, string] => [level.id, digestOf(level)]);
  const record: PackRecord = { name, shippedFields: declared, stages };

  const base = changesFor === undefined ? undefined : catalogue.packRecords.bestFor(id, place);
  const known = new Map(base?.stages);
  const news = incoming.levels.filter((level, index) => known.get(level.id) !== stages[index][1]);
  const pack = joinedPack({ ...incoming.pack, id }, present, base, news);
  const result: PackImport = {
    pack,
    added: [],
    changed: [],
    unchanged: incoming.levels.length - news.length,
    packChanges: present ? changesBetween(present, pack) : [],
    read: { packId: id, place, record, before: catalogue.packRecords.at(id, place) ?? null },
  };

  const take = async (stage: StoredLevel, signal: AbortSignal): Promise<Taken> => {
    const [isListed] = catalogue.summaries([stage.id]);
    // A level in the bin has a workshop too.
    const stored = catalogue.history(stage.id, { offset: 0, limit: 1 }).levels.at(0)?.level;
    const level = stored ? withWorkshopOf(registry, stored, stage, declared) : stage;
    if (!stored || !isListed) return { level };
    if (differingFields(stored, level).length === 0) return { level, fields: [] };
    // What an export would add to the stored level, such as seats, is no difference.
    const completed = await pool.run('complete', levelOfStage(registry, stored), { signal });
    return { level, fields: differingFields(completed, level) };
  };
  for await (const [{ level, fields }] of inOrder(news, pool, take, context)) {
    if (!fields) result.added.push(level);
    else if (fields.length === 0) result.unchanged++;
    else result.changed.push({ level, what: listed(fields) });
  }
  return result;
}

interface Taken {
  level: StoredLevel;
  /** Those in which it differs from the listed level; absent if there is none. */
  fields?: string[];
}

/** With a `base`, what only the catalogue has changed since then stays as it is. */
function joinedPack(
  theirs: Pack,
  ours: Pack | undefined,
  base: PackRecord | undefined,
  news: readonly StoredLevel[],
): Pack {
  if (!ours) return theirs;
  const orders = { base: base?.stages.map(([id]) => id) ?? [], ours: ours.levelIds };
  const levelIds = base
    ? mergedOrder({ ...orders, theirs: theirs.levelIds }, new Set(news.map(({ id }) => id)))
    : theirs.levelIds;
  const staying = new Set(levelIds);
  const isOurFields =
    !theirs.shippedFields || `${theirs.shippedFields}` === `${base?.shippedFields}`;
  return {
    ...ours,
    name: theirs.name === base?.name ? ours.name : theirs.name,
    levelIds,
    ...(ours.pinned && { pinned: ours.pinned.filter((id) => staying.has(id)) }),
    ...(!isOurFields && { shippedFields: theirs.shippedFields }),
  };
}

function changesBetween(before: Pack, after: Pack): string[] {
  const had = new Set(before.levelIds);
  const kept = after.levelIds.filter((id) => had.has(id)).length;
  const joining = after.levelIds.length - kept;
  const leaving = before.levelIds.length - kept;
  const [shipped, shipping] = [before, after].map(({ shippedFields = [] }) =>
    shippedFields.length > 0 ? listed(shippedFields.toSorted()) : 'no other field',
  );
  return [
    before.name !== after.name && `"${before.name}" would be renamed "${after.name}".`,
    joining > 0 && `${counted(joining, 'level')} would join the pack.`,
    leaving > 0 && `${counted(leaving, 'level')} would leave the pack, but stay in the catalogue.`,
    !isSameOrder(before.levelIds, after.levelIds) && 'The order of its stages would change.',
    shipped !== shipping && `Besides its puzzles it would ship ${shipping}.`,
  ].filter((sentence) => sentence !== false);
}
