/** Compares the edition of a pack that an export finds in its place with the one that it would put there. */
import { z } from 'zod';
import type { Level } from '../../kit/level.ts';
import { listed } from '../../kit/words.ts';
import { sortedJsonOf } from '../puzzle.ts';
import type { Registry } from '../registry.ts';
import { parted } from './fields.ts';
import { catalogFile, mostStages, shippedFieldsSchema } from './layout.ts';

/** What was last written or read in a place. */
export const packRecordSchema = z.strictObject({
  name: z.string(),
  shippedFields: shippedFieldsSchema,
  /** In play order, each with a digest of its level. */
  stages: z.array(z.tuple([z.string(), z.string()])).max(mostStages),
});
export type PackRecord = z.infer<typeof packRecordSchema>;

/** For a place that was never written or read: whatever differs there may be somebody's work. */
export const blankRecord: PackRecord = { name: '', shippedFields: [], stages: [] };

export interface EditionStage {
  id: string;
  title: string;
  /** Absent when the file holds no valid level. */
  level?: Level;
  digest: string;
  /** What the catalogue says of the file. */
  listedChecksum: string;
  /** Of the file's content, in each layout that an export writes. */
  checksums: string[];
}

export interface Edition {
  name: string;
  shippedFields?: string[];
  stages: EditionStage[];
  orderChecksum?: string;
  isReorderedByHand: boolean;
  /** The fields of the catalogue, or of its entries, that no export writes. */
  addedFields: string[];
}

const isEditedByHand = ({ checksums, listedChecksum }: EditionStage): boolean =>
  !checksums.includes(listedChecksum);

export function recordOf({ name, shippedFields = [], stages }: Edition): PackRecord {
  return { name, shippedFields, stages: stages.map(({ id, digest }) => [id, digest]) };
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
    present.addedFields.length > 0 &&
      `${catalogFile} would lose ${listed(present.addedFields)}, which it was given by hand.`,
    losesOrder && 'The stages would lose the order that they were given there.',
    ...present.stages.map((stage) => {
      const isKnown = digests.get(stage.id) === stage.digest;
      const declared = present.shippedFields ?? next.shippedFields ?? [];
      const loss = lossOf(registry, stage, successors.get(stage.id), isKnown, declared);
      return loss !== undefined && `"${stage.title}" ${loss}.`;
    }),
    ...next.stages
      .filter(({ id }) => digests.has(id) && !presentIds.has(id))
      .map(({ title }) => `"${title}" was removed there, and would come back.`),
  ].filter((sentence) => sentence !== false);
}

function lossOf(
  registry: Registry,
  stage: EditionStage,
  successor: EditionStage | undefined,
  isKnown: boolean,
  declared: readonly string[],
): string | undefined {
  const isEdited = isEditedByHand(stage);
  if (!successor) return isKnown ? undefined : 'was added or changed there, and would be removed';
  if (!stage.level) return 'has a file that cannot be read, which would be overwritten';
  // An older export shipped the workshop too, and leaving that out undoes nobody's work.
  const level = isEdited ? stage.level : parted(registry, stage.level, declared).shipped;
  const fields = isKnown || !successor.level ? [] : differingFields(level, successor.level);
  if (fields.length > 0) return `would lose the changes made there to its ${listed(fields)}`;
  const isPutBack = isEdited && successor.checksums.includes(stage.listedChecksum);
  return isPutBack ? 'would lose what was edited in it by hand' : undefined;
}

export function differingFields(one: Level, other: Level): string[] {
  return Object.keys({ ...one, ...other })
    .filter((field) => sortedJsonOf(one[field]) !== sortedJsonOf(other[field]))
    .sort();
}

const idsOf = ({ stages }: Edition): string[] => stages.map(({ id }) => id);

/** Whether the ids that both lists have stand in the same order. */
export function isSameOrder(one: readonly string[], other: readonly string[]): boolean {
  const [inOne, inOther] = [new Set(one), new Set(other)];
  const shared = other.filter((id) => inOne.has(id));
  return one.filter((id) => inOther.has(id)).every((id, index) => id === shared[index]);
}
