/** Compares the edition of a pack that an export finds in its place with the one that it would put there. */
import { z } from 'zod';
import type { Level } from '../../kit/level.ts';
import { listed } from '../../kit/words.ts';
import type { Registry } from '../registry.ts';
import { describeEconomy, economySchema, isSameEconomy, type Economy } from './economy.ts';
import { differingIn, parted, partsOf } from './fields.ts';
import { catalogFile, mostStages, shippedFieldsSchema } from './layout.ts';

/** What was last written or read in a place. */
export const packRecordSchema = z.strictObject({
  name: z.string(),
  shippedFields: shippedFieldsSchema,
  economy: economySchema.optional(),
  /** A digest of its chapters, fields and look, if it has any. */
  structure: z.string().optional(),
  /** In play order, each with a digest of each part of its level. */
  stages: z.array(z.tuple([z.string(), z.record(z.string(), z.string())])).max(mostStages),
});
export type PackRecord = z.infer<typeof packRecordSchema>;

/** For a place that was never written or read: whatever differs there may be somebody's work. */
export const blankRecord: PackRecord = { name: '', shippedFields: [], stages: [] };

/** What players see of a stage's difficulty. */
export interface StageFigures {
  rating: number;
  reward: number;
}

export interface Rerated {
  id: string;
  title: string;
  from: StageFigures;
  to: StageFigures;
}

export interface EditionStage {
  id: string;
  title: string;
  /** Absent when the file holds no valid level. */
  level?: Level;
  digests: Record<string, string>;
  /** What the catalogue says of the file. */
  listedChecksum: string;
  /** Of the file's content, in each layout that an export writes. */
  checksums: string[];
  figures?: StageFigures;
}

export interface Edition {
  name: string;
  shippedFields?: string[];
  economy: Economy;
  structure?: string;
  stages: EditionStage[];
  orderChecksum?: string;
  isReorderedByHand: boolean;
  /** The fields of the catalogue, or of its entries, that no export writes. */
  addedFields: string[];
}

const isEditedByHand = ({ checksums, listedChecksum }: EditionStage): boolean =>
  !checksums.includes(listedChecksum);

export function recordOf({
  name,
  shippedFields = [],
  economy,
  structure,
  stages,
}: Edition): PackRecord {
  return {
    name,
    shippedFields,
    economy,
    structure,
    stages: stages.map(({ id, digests }) => [id, digests]),
  };
}

/**
 * Sentences on the work in `present` that `next` would undo. With no record of its own, an exporter
 * goes by the pack's checksums, which tell an edit by hand but not another person's export.
 */
export function undoneBy(
  registry: Registry,
  next: Edition,
  present: Edition,
  record?: PackRecord,
): string[] {
  const known =
    record ?? recordOf({ ...present, stages: present.stages.filter((it) => !isEditedByHand(it)) });
  const digests = new Map(known.stages);
  const successors = new Map(next.stages.map((stage) => [stage.id, stage]));
  const presentIds = new Set(idsOf(present));
  const fields = present.shippedFields ?? [];
  const dropped = fields.filter(
    (field) => !known.shippedFields.includes(field) && !next.shippedFields?.includes(field),
  );
  const isReordered = record
    ? record.stages.length === 0 || !isSameOrder(idsOf(present), [...digests.keys()])
    : present.isReorderedByHand;
  const losesOrder =
    (isReordered && !isSameOrder(idsOf(present), idsOf(next))) ||
    (!record && isReordered && present.orderChecksum === next.orderChecksum);
  return [
    ![known.name, next.name].includes(present.name) &&
      `The pack would lose its name, "${present.name}".`,
    dropped.length > 0 && `The pack would no longer ship ${listed(dropped)}.`,
    ![known.economy, next.economy].some((it) => isSameEconomy(it, present.economy)) &&
      `The pack would lose its rewards, ${describeEconomy(present.economy)}.`,
    ![undefined, known.structure, next.structure].includes(present.structure) &&
      'The pack would lose the chapters, fields or look that it was given there.',
    present.addedFields.length > 0 &&
      `${catalogFile} would lose ${listed(present.addedFields)}, which it was given by hand.`,
    losesOrder && 'The stages would lose the order that they were given there.',
    ...present.stages.map((stage) => {
      const changed = differingIn(digests.get(stage.id) ?? {}, stage.digests);
      // An older export shipped the workshop too, and leaving that out undoes nobody's work.
      const declared = present.shippedFields ? undefined : next.shippedFields;
      const loss = lossOf(registry, stage, successors.get(stage.id), changed, declared);
      return loss !== undefined && `"${stage.title}" ${loss}.`;
    }),
    ...next.stages
      .filter(({ id }) => digests.has(id) && !presentIds.has(id))
      .map(({ title }) => `"${title}" was removed there, and would come back.`),
  ].filter((sentence) => sentence !== false);
}

/** The stages of both editions whose rating or reward differs. */
export function reratedBy(next: Edition, present: Edition): Rerated[] {
  const earlier = new Map(present.stages.map(({ id, figures }) => [id, figures]));
  return next.stages.flatMap(({ id, title, figures: to }) => {
    const from = earlier.get(id);
    const differs = from && to && (from.rating !== to.rating || from.reward !== to.reward);
    return differs ? { id, title, from, to } : [];
  });
}

/** Such as "rating 1.7 to 2.4, reward 6 to 12". */
export function describeRerating({ from, to }: Rerated): string {
  return [
    from.rating !== to.rating && `rating ${from.rating.toFixed(1)} to ${to.rating.toFixed(1)}`,
    from.reward !== to.reward && `reward ${from.reward} to ${to.reward}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** `changed` are the parts of the stage that are not as we knew them. */
function lossOf(
  registry: Registry,
  stage: EditionStage,
  successor: EditionStage | undefined,
  changed: readonly string[],
  declared: readonly string[] | undefined,
): string | undefined {
  if (!stage.level) return 'has a file that cannot be read, which would be lost';
  if (!successor?.level) {
    return changed.length > 0 ? 'was added or changed there, and would be removed' : undefined;
  }
  const { shipped, leftOut } = declared
    ? parted(registry, stage.level, declared)
    : { shipped: stage.level, leftOut: [] };
  const lost = differingIn(partsOf(registry, shipped), partsOf(registry, successor.level)).filter(
    (part) => changed.includes(part),
  );
  if (lost.length > 0) return `would lose the changes made there to its ${listed(lost)}`;
  const isPutBack = successor.checksums.includes(stage.listedChecksum);
  const mayLoseEdit = isPutBack || (leftOut.length > 0 && changed.length > 0);
  return isEditedByHand(stage) && mayLoseEdit
    ? 'would lose what was edited in it by hand'
    : undefined;
}

const idsOf = ({ stages }: Edition): string[] => stages.map(({ id }) => id);

/** Whether the ids that both lists have stand in the same order. */
export function isSameOrder(one: readonly string[], other: readonly string[]): boolean {
  const [inOne, inOther] = [new Set(one), new Set(other)];
  const shared = other.filter((id) => inOne.has(id));
  return one.filter((id) => inOther.has(id)).every((id, index) => id === shared[index]);
}

/**
 * Joins two orders that grew from `base`. A stage that either side removed stays out, unless it is
 * among `kept`. One that either added follows its own predecessor. Where both reordered, theirs holds.
 */
export function mergedOrder(
  orders: Record<'base' | 'ours' | 'theirs', readonly string[]>,
  kept: ReadonlySet<string>,
): string[] {
  const { base, ours, theirs } = orders;
  const [lead, other] = isSameOrder(theirs, base) ? [ours, theirs] : [theirs, ours];
  const [inBase, inLead, inOther] = [base, lead, other].map((ids) => new Set(ids));
  const stays = (id: string): boolean =>
    kept.has(id) || !inBase.has(id) || (inLead.has(id) && inOther.has(id));
  let group: string[] = [];
  const first = group;
  const followers = new Map<string, string[]>();
  for (const id of other) {
    if (inLead.has(id)) followers.set(id, (group = []));
    else group.push(id);
  }
  return [...first, ...lead.flatMap((id) => [id, ...(followers.get(id) ?? [])])].filter(stays);
}
