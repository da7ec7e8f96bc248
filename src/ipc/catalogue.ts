import { z } from 'zod';
import { usualEconomies, type Economy } from '../core/pack/economy.ts';
import { packRecordSchema } from '../core/pack/edition.ts';
import { packSchema, type Pack } from '../core/pack/settings.ts';
import type { QaState } from '../core/playtest/qa.ts';
import { baseChangesSchema } from '../core/source/entries.ts';
import { runSchema } from '../core/playtest/run.ts';
import type { PlaytestState } from '../core/playtest/summary.ts';
import {
  metricsOf,
  type Analysis,
  type Metrics,
  type Rating,
  type Verdict,
} from '../kit/analysis.ts';
import type { Level } from '../kit/level.ts';

export const idSchema = z.string().min(1).max(200);

/** A level in the catalogue always has an id. */
export type StoredLevel = Level & { id: string };

export type { Pack };

export const economyOf = ({ economy }: Pack): Economy => economy ?? usualEconomies.rating;

/** Only the outline of a level; main validates the rest by its kind before it uses one. */
export const levelSchema = z.looseObject({ kind: z.string() });

/** What was read of a pack in a place, and what was known of that place before. */
const recordChangeSchema = z.strictObject({
  packId: idSchema,
  place: idSchema,
  record: packRecordSchema.nullable(),
  before: packRecordSchema.nullable(),
});
export type RecordChange = z.infer<typeof recordChangeSchema>;

/** Every edit of a catalogue is a list of these, so undo is the opposite list. */
export const changeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('putLevel'), level: levelSchema.extend({ id: idSchema }) }),
  z.strictObject({ type: z.literal('deleteLevel'), id: idSchema }),
  /** These two undo and redo an import, whose levels wait in the bin meanwhile. */
  z.strictObject({ type: z.literal('binLevels'), ids: z.array(idSchema) }),
  z.strictObject({ type: z.literal('restoreLevels'), ids: z.array(idSchema) }),
  z.strictObject({ type: z.literal('putPack'), pack: packSchema }),
  z.strictObject({ type: z.literal('deletePack'), id: idSchema }),
  recordChangeSchema.extend({ type: z.literal('putRecord') }),
  /** Its runs, its history and all that packs say of it go with it. */
  z.strictObject({ type: z.literal('renameLevel'), from: idSchema, to: idSchema }),
  /** What the pack and its source folder last agreed on. */
  z.strictObject({
    type: z.literal('putBase'),
    packId: idSchema,
    base: baseChangesSchema,
    before: baseChangesSchema,
  }),
  /** A run played here. It is saved in its turn like any edit, but is never undone. */
  z.strictObject({ type: z.literal('putRun'), run: runSchema }),
]);
export type Change = z.infer<typeof changeSchema>;

/** An edit that main has saved by itself. The window makes an undo step of it. */
export interface SavedEdit {
  /** What redoes it, and what undoes it. */
  forward: Change[];
  backward: Change[];
  /** The new levels that came without a pack. */
  looseIds: string[];
}

/** The levels that the changes send to the bin. */
export function binnedBy(changes: readonly Change[]): string[] {
  return changes.flatMap((change) => {
    if (change.type === 'binLevels') return change.ids;
    return change.type === 'deleteLevel' ? change.id : [];
  });
}

/** The part of an analysis that lists show. */
export interface LevelStatus {
  verdict: Verdict;
  rating: Rating | null;
  metrics: Metrics;
  errors: number;
  warnings: number;
  /** The names of the techniques that the walk needs. */
  techniques: string[];
  /** Why the analysis itself failed. The verdict is then `unknown`, and this is the one error. */
  failure?: string;
}

export interface LevelSummary {
  id: string;
  kind: string;
  /** What the level is called, so never empty. */
  title: string;
  tags: string[];
  size: string;
  /** Rises with every edit of the level. */
  revision: number;
  /** `null` until this revision has been analysed. */
  status: LevelStatus | null;
  /** By each tester's latest review of the puzzle as it is now. */
  playtest: PlaytestState;
  /** Absent from a level that has no runs. */
  qa?: QaState;
}

export function statusOf(
  { verdict, rating, metrics, findings }: Analysis,
  techniques: string[],
): LevelStatus {
  const count = (wanted: string): number =>
    findings.filter(({ severity }) => severity === wanted).length;
  return {
    verdict,
    rating,
    metrics,
    errors: count('error'),
    warnings: count('warning'),
    techniques,
  };
}

export function failedStatus(failure: string): LevelStatus {
  return {
    verdict: 'unknown',
    rating: null,
    metrics: metricsOf([]),
    errors: 1,
    warnings: 0,
    techniques: [],
    failure,
  };
}
