/** Works out what taking in an exported pack would change in the catalogue. It writes nothing. */
import { describeEconomy, economyFor, isSameEconomy } from '../../core/pack/economy.ts';
import { isSameOrder, mergedOrder, type PackRecord } from '../../core/pack/edition.ts';
import { differingIn, parted, partsOf, withWorkshopOf } from '../../core/pack/fields.ts';
import { levelOfStage } from '../../core/pack/stage.ts';
import { digestsOf, structureOf } from '../../host/pack/read-edition.ts';
import { inOrder } from '../../host/workers/batch.ts';
import type { WorkerPool, WorkOptions } from '../../host/workers/pool.ts';
import { economyOf, type Pack, type RecordChange, type StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { counted, listed, listedBriefly } from '../../kit/words.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { placeKeyOf } from '../files/paths.ts';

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

export interface PackImport {
  pack: Pack;
  /** The catalogue's pack of this id, as it was compared. */
  present?: Pack;
  added: StoredLevel[];
  /** `before` is the catalogue's level, as it was compared. */
  changed: { level: StoredLevel; before: StoredLevel; what: string; conflict: string }[];
  unchanged: number;
  packChanges: string[];
  /** To be saved with the import, so that the next export there knows what has been taken in. */
  read: Omit<RecordChange, 'before'>;
}

export async function packImportOf(
  incoming: IncomingPack,
  context: PackImportContext,
): Promise<PackImport> {
  const { catalogue, pool, changesFor } = context;
  const id = changesFor ?? incoming.pack.id;
  const present = catalogue.packs().find((pack) => pack.id === id);
  const place = placeKeyOf(incoming.path);
  const { name, shippedFields: declared = [] } = incoming.pack;
  const stages = incoming.levels.map((level): PackRecord['stages'][0] => [
    level.id,
    digestsOf(level),
  ]);
  const record: PackRecord = {
    structure: structureOf(incoming.pack),
    name,
    shippedFields: declared,
    economy: economyOf(incoming.pack),
    stages,
  };

  const base = changesFor === undefined ? undefined : catalogue.packRecords.bestFor(id, place);
  const known = new Map(base?.stages);
  const changedThere = (stage: StoredLevel): string[] =>
    differingIn(known.get(stage.id) ?? {}, digestsOf(stage));
  const news = incoming.levels.filter((stage) => changedThere(stage).length > 0);
  const pack = joinedPack({ ...incoming.pack, id }, present, base, news);
  const result: PackImport = {
    pack,
    present,
    added: [],
    changed: [],
    unchanged: incoming.levels.length - news.length,
    packChanges: present ? changesBetween(present, pack, base, catalogue) : [],
    read: { packId: id, place, record },
  };

  const take = async (stage: StoredLevel, signal: AbortSignal): Promise<Taken> => {
    const [isListed] = catalogue.summaries([stage.id]);
    // A level in the bin has a workshop too.
    const stored = catalogue.history(stage.id, { offset: 0, limit: 1 }).levels.at(0)?.level;
    if (!stored) return { level: stage };
    // What an export would add to the stored level, such as seats, is no change of ours.
    const ours = await pool.run('complete', levelOfStage(registry, stored), { signal });
    const before = known.get(stage.id);
    const taken = before ? withOwnParts(stage, stored, changedThere(stage)) : stage;
    const level = withWorkshopOf(registry, stored, taken, declared);
    if (!isListed) return { level };
    const parts = differingIn(partsOf(registry, level), partsOf(registry, stored)).filter((part) =>
      differingIn(partsOf(registry, level), partsOf(registry, ours)).includes(part),
    );
    const { shipped } = parted(registry, ours, declared);
    const changedHere = before ? differingIn(before, digestsOf(shipped)) : [];
    const conflicts = parts.filter((part) => changedHere.includes(part));
    return { level, compared: { before: stored, parts, conflicts } };
  };
  for await (const [{ level, compared }] of inOrder(news, pool, take, context)) {
    if (!compared) result.added.push(level);
    else if (compared.parts.length === 0) result.unchanged++;
    else {
      const { before, parts, conflicts } = compared;
      result.changed.push({ level, before, what: listed(parts), conflict: listed(conflicts) });
    }
  }
  return result;
}

interface Taken {
  level: StoredLevel;
  /** The listed level, the parts in which they differ, and those that the catalogue changed too. */
  compared?: { before: StoredLevel; parts: string[]; conflicts: string[] };
}

/** The stage with only its `changed` parts, and the others as the catalogue has them. */
function withOwnParts(
  stage: StoredLevel,
  own: StoredLevel,
  changed: readonly string[],
): StoredLevel {
  const theirs = Object.entries(partsOf(registry, stage)).filter(([name]) =>
    changed.includes(name),
  );
  const ours = Object.entries(partsOf(registry, own)).filter(([name]) => !changed.includes(name));
  return Object.assign({ id: stage.id }, ...[...ours, ...theirs].map(([, part]) => part));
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
  const isOurEconomy = [base?.economy, economyFor(economyOf(ours), theirs.levelIds)].some((it) =>
    isSameEconomy(it, economyOf(theirs)),
  );
  return {
    ...ours,
    name: theirs.name === base?.name ? ours.name : theirs.name,
    levelIds,
    ...(ours.pinned && { pinned: ours.pinned.filter((id) => staying.has(id)) }),
    ...(!isOurFields && { shippedFields: theirs.shippedFields }),
    ...(![undefined, base?.structure].includes(structureOf(theirs)) && structureFrom(theirs, ours)),
    ...(!isOurEconomy && { economy: economyOf(theirs) }),
  };
}

/** An export holds only the fields that ship, so our private ones stay. */
function structureFrom({ chapters, fields = [], look }: Pack, ours: Pack): Partial<Pack> {
  const all = new Map([...(ours.fields ?? []), ...fields].map((field) => [field.name, field]));
  return {
    ...(chapters && { chapters }),
    ...(look && { look }),
    ...(all.size > 0 && { fields: [...all.values()] }),
  };
}

function changesBetween(
  before: Pack,
  after: Pack,
  base: PackRecord | undefined,
  catalogue: Catalogue,
): string[] {
  const staying = new Set(after.levelIds);
  const leaving = before.levelIds.filter((id) => !staying.has(id));
  const names = catalogue.summaries(leaving).map(({ title }) => `"${title}"`);
  const isOwnOrder =
    base &&
    !isSameOrder(
      before.levelIds,
      base.stages.map(([id]) => id),
    );
  const had = new Set(before.levelIds);
  const kept = after.levelIds.filter((id) => had.has(id)).length;
  const joining = after.levelIds.length - kept;
  const [shipped, shipping] = [before, after].map(({ shippedFields = [] }) =>
    shippedFields.length > 0 ? listed(shippedFields.toSorted()) : 'no other field',
  );
  return [
    before.name !== after.name && `"${before.name}" would be renamed "${after.name}".`,
    joining > 0 && `${counted(joining, 'level')} would join the pack.`,
    leaving.length > 0 &&
      `${listedBriefly(names)} would leave the pack, but stay in the catalogue.`,
    !isSameOrder(before.levelIds, after.levelIds) &&
      (isOwnOrder
        ? 'You both changed the order of its stages, and theirs would replace yours.'
        : 'The order of its stages would change.'),
    !isSameEconomy(economyOf(before), economyOf(after)) &&
      `Its rewards would be ${describeEconomy(economyOf(after))}, and no longer ${describeEconomy(economyOf(before))}.`,
    structureOf(before) !== structureOf(after) && 'Its chapters, fields or look would change.',
    shipped !== shipping && `Besides its puzzles it would ship ${shipping}.`,
  ].filter((sentence) => sentence !== false);
}
