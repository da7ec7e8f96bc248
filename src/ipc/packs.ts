/** What the window is told about packs. */
import { z } from 'zod';
import type { Level } from '../kit/level.ts';
import type { Pack, RecordChange, StoredLevel } from './catalogue.ts';

export const exportTargetSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('data'), isMinified: z.boolean(), isZipped: z.boolean() }),
  z.strictObject({ type: z.literal('shell') }),
  z.strictObject({ type: z.literal('html') }),
  z.strictObject({
    type: z.literal('pdf'),
    paper: z.enum(['A4', 'Letter']),
    perPage: z.literal([1, 2, 4, 6]),
  }),
]);
export type ExportTarget = z.infer<typeof exportTargetSchema>;

export type ExportResult =
  | { is: 'exported'; path: string; stageCount: number; leftOut: string[] }
  | { is: 'refused'; path: string; undone: string[]; isAnotherPack: boolean }
  | { is: 'blocked'; levels: { id: string; title: string; problem: string }[] }
  | { is: 'dismissed' };

/** A place in the campaign, and why this level got it. */
export interface OrderedStage {
  id: string;
  /** Such as "Challenge" or "Pinned". */
  tone: string;
  /** Sentences: what the slot aimed at, what was relaxed, and what else could have stood there. */
  explanation: string;
}

export interface PackWarning {
  code: 'spike' | 'duplicate' | 'renumbered';
  title: string;
  message: string;
  /** The levels concerned, in play order. */
  ids: string[];
}

export interface PackReview {
  warnings: PackWarning[];
  /** In play order: the first stage whose walk needs each technique. */
  techniques: { kind: string; name: string; id: string }[];
}

/** What importing an exported pack would do. Nothing has been changed yet. */
export interface PackImport {
  pack: Pack;
  added: StoredLevel[];
  /**
   * Levels that the catalogue has in another form. `what` is such as "puzzle and title", and
   * `conflict` the part of that which the catalogue has changed too.
   */
  changed: { level: StoredLevel; what: string; conflict: string }[];
  unchanged: number;
  /** Sentences on how the catalogue's pack of this id differs; empty if it has none, or the same. */
  packChanges: string[];
  /** To be saved with the import, so that the next export there knows what has been taken in. */
  read: RecordChange;
}

export const mostGenerated = 1000;

export interface Generated {
  levels: Level[];
  /** Why there are fewer than were asked for, unless the work was stopped. */
  failure?: string;
}
