/** Finding levels in the catalogue, and what it remembers of them. */
import { z } from 'zod';
import { tiers } from '../kit/analysis.ts';
import type { StoredLevel } from './catalogue.ts';

export const verdicts = ['unique', 'multiple', 'solvable', 'none', 'unknown'] as const;

/** The first two say whether a level can ship, and the others what testers have said. */
export const statuses = [
  'ready',
  'problems',
  'untested',
  'played',
  'approved',
  'needs-work',
  'retest',
  'outdated',
] as const;

/** A level is listed when it meets every field that is given. */
export const filterSchema = z.strictObject({
  kind: z.string().max(100).optional(),
  size: z.string().max(100).optional(),
  tier: z.enum(tiers).optional(),
  verdict: z.enum(verdicts).optional(),
  technique: z.string().max(100).optional(),
  status: z.enum(statuses).optional(),
});
export type Filter = z.infer<typeof filterSchema>;

/** The values that occur in the catalogue, for the filter to offer. */
export interface Facets {
  sizes: { kind: string; size: string }[];
  techniques: { kind: string; name: string }[];
}

/** A level as it was at a revision, or when it went to the bin. */
export interface KeptLevel {
  level: StoredLevel;
  revision: number;
  /** ISO time. */
  at: string;
}

/** One page of `total` kept levels. */
export interface Shelf {
  total: number;
  levels: KeptLevel[];
}
