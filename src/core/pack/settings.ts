/** What designers decide of a pack, besides its name, its levels and their order. */
import { z } from 'zod';
import { chapterSchema } from './chapters.ts';
import { economySchema } from './economy.ts';
import { fieldSchema } from './field-types.ts';
import { mostStages, shippedFieldsSchema, stageLimit } from './layout.ts';
import { wholeLookSchema } from './look.ts';

const id = z.string().min(1).max(200);

export const packSchema = z.strictObject({
  id,
  name: z.string().min(1).max(200),
  /** In play order, each at most once. */
  levelIds: z.array(id).max(mostStages, stageLimit),
  /** The levels that "Order as campaign" leaves at their stage. */
  pinned: z.array(id).max(mostStages).optional(),
  /** The fields that ship besides each level's puzzle, id and title. */
  shippedFields: shippedFieldsSchema.optional(),
  /** Absent for the usual rewards by rating. */
  economy: economySchema.optional(),
  /** As last noted. Read them with `chaptersOf`. */
  chapters: z.array(chapterSchema).max(1000).optional(),
  fields: z.array(fieldSchema).max(100).optional(),
  /** Pairs of levels, of which the first must be played before the second. */
  precedes: z.array(z.tuple([id, id])).optional(),
  /** How many testers must have approved a stage before it ships. */
  requiredApprovals: z.int().min(0).max(100).optional(),
  look: wholeLookSchema.optional(),
});
export type Pack = z.infer<typeof packSchema>;

/** Those settings that an export takes as they are. */
export type PackSettings = Pick<
  Pack,
  'chapters' | 'fields' | 'precedes' | 'requiredApprovals' | 'pinned' | 'look'
>;

export function settingsOf({
  chapters,
  fields,
  precedes,
  requiredApprovals,
  pinned,
  look,
}: PackSettings): PackSettings {
  return JSON.parse(
    JSON.stringify({ chapters, fields, precedes, requiredApprovals, pinned, look }),
  );
}

/** The pack once a level has another id. */
export function withLevelRenamed(pack: Pack, from: string, to: string): Pack {
  const renamed = (it: string): string => (it === from ? to : it);
  const { levelIds, pinned, economy, chapters, precedes } = pack;
  const prices = economy?.prices?.map(([it, coins]): [string, number] => [renamed(it), coins]);
  return {
    ...pack,
    levelIds: levelIds.map(renamed),
    ...(pinned && { pinned: pinned.map(renamed) }),
    ...(prices && economy && { economy: { ...economy, prices } }),
    ...(chapters && {
      chapters: chapters.map((it) => ({ ...it, stages: it.stages.map(renamed) })),
    }),
    ...(precedes && {
      precedes: precedes.map(([a, b]): [string, string] => [renamed(a), renamed(b)]),
    }),
  };
}
