/** What the window is told about packs. */
import { z } from 'zod';
import type { StageChange } from '../core/pack/diff.ts';
import type { Rerated } from '../core/pack/edition.ts';
import type { AskedConflict } from '../core/source/merge.ts';
import type { Change } from './catalogue.ts';

export const exportTargetSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('data'), isMinified: z.boolean(), isZipped: z.boolean() }),
  z.strictObject({ type: z.literal('shell') }),
  z.strictObject({ type: z.literal('html'), isForPlayers: z.boolean().optional() }),
  z.strictObject({
    type: z.literal('pdf'),
    paper: z.enum(['A4', 'Letter']),
    perPage: z.literal([1, 2, 4, 6]),
  }),
]);
export type ExportTarget = z.infer<typeof exportTargetSchema>;

export interface StoppedLevel {
  id: string;
  title: string;
  problem: string;
}

export type ExportResult =
  | {
      is: 'exported';
      path: string;
      stageCount: number;
      leftOut: string[];
      warnings: string[];
      rerated: Rerated[];
    }
  | { is: 'refused'; path: string; undone: string[]; isAnotherPack: boolean }
  | { is: 'blocked'; levels: StoppedLevel[] }
  /** By QA. The designer may overrule that. */
  | { is: 'held'; levels: StoppedLevel[] }
  | { is: 'dismissed' };

/** A place in the campaign, and why this level got it. */
export interface OrderedStage {
  id: string;
  /** Such as "Challenge" or "Pinned". */
  tone: string;
  /** Sentences: what the slot aimed at, what was relaxed, and what else could have stood there. */
  explanation: string;
}

export const mostGenerated = 1000;

export interface SearchEnd {
  /** Why there are fewer candidates than were asked for. */
  failure?: string;
  /** The locks that cannot be kept together. */
  conflict?: string[];
}

export interface ReleaseHeading {
  number: number;
  name: string;
  at: string;
}

export interface ReleaseChanges {
  changes: StageChange[];
  /** Sentences on what they do to saved progress. */
  effects: string[];
}

export type SyncResult =
  | { is: 'synced' }
  /** The window makes these one edit, and then asks again. */
  | { is: 'incoming'; changes: Change[]; handEdited: string[] }
  | { is: 'conflicts'; conflicts: AskedConflict[] };
