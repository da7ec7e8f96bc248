/** What the window is told about packs. */
import { z } from 'zod';
import type { Rerated } from '../core/pack/edition.ts';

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
  | { is: 'exported'; path: string; stageCount: number; leftOut: string[]; rerated: Rerated[] }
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

export const mostGenerated = 1000;

export interface SearchEnd {
  /** Why there are fewer candidates than were asked for. */
  failure?: string;
  /** The locks that cannot be kept together. */
  conflict?: string[];
}
