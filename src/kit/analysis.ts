import type { Cell } from './cell.ts';

/** `solvable`: one was found, and the budget ended before a second was ruled out. */
export type Verdict = 'none' | 'unique' | 'multiple' | 'solvable' | 'unknown';

export interface Step<Move = unknown> {
  /** A stable id. */
  rule: string;
  /** The heading that people read. */
  name: string;
  text: string;
  /** How many options the player weighs here; 1 is forced. */
  choices: number;
  /** What the step changes. */
  cells: Cell[];
  /** What the step follows from. */
  because: Cell[];
  move: Move;
  /** For a case split: the cases that were weighed. `move` holds what they establish. */
  branches?: Branch<Move>[];
}

export interface Branch<Move = unknown> {
  /** The assumption, as a phrase. */
  text: string;
  move: Move;
  steps: Step<Move>[];
  /** Absent when the case stays open. */
  contradiction?: Contradiction;
}

export interface Contradiction {
  rule: string;
  name: string;
  text: string;
  cells: Cell[];
}

export interface Metrics {
  forcedShare: number;
  averageChoices: number;
  hardestStep: number;
  decisionLoad: number;
}

export const tiers = ['easy', 'steady', 'tricky', 'hard', 'expert'] as const;
export type Tier = (typeof tiers)[number];

export interface Rating {
  /** From 0 to 10, as is each dimension. */
  overall: number;
  tier: Tier;
  dimensions: Record<string, number>;
  /** How many things the player places, such as tents or pieces. It is no part of `overall`. */
  length: number;
  /** Where `overall` and `tier` come from. An analysis always gives the model's estimate. */
  source: 'model' | 'playtest' | 'designer';
  /** The model's `overall`, where that has another source. */
  estimate?: number;
  /** The share of the doubt about the estimate that testers' runs have removed, from 0 to 1. */
  confidence: number;
  /** The number of testers whose runs it rests on. */
  sampleCount: number;
  modelVersion: string;
}

/** Why a level has its rating. */
export interface Hardness {
  /** A sentence. */
  reason: string;
  /** Where players go wrong or get stuck. The worst cell has a weight of 1. */
  pitfalls: { cell: Cell; weight: number }[];
}

/** Fields that replace those of a level. */
export type Patch = Record<string, unknown>;

export type Fix =
  | { label: string; patch: Patch }
  /** Names a task of the level's kind that gives a `Rework`. */
  | { label: string; task: string; input?: unknown }
  /** Names a task that gives `Offer[]`, best first. The editor runs it unasked. */
  | { label: string; offers: string };

/** What a task that edits a level gives. When it cannot, it throws an `InputError` that says why. */
export interface Rework {
  patch: Patch;
  /** What was done, as a sentence. */
  note?: string;
}

/** One way to mend a level, with the rating that it would then have. */
export interface Offer {
  label: string;
  patch: Patch;
  cells: Cell[];
  rating: Rating | null;
}

export interface Finding {
  code: string;
  /** An error blocks export. */
  severity: 'error' | 'warning' | 'info';
  /** A few words, for a heading. */
  title: string;
  message: string;
  cells: Cell[];
  /** Whole lines at fault, such as those of a clue. */
  rows?: number[];
  columns?: number[];
  fixes: Fix[];
}

export interface Analysis<Solution = unknown, Move = unknown> {
  verdict: Verdict;
  /** When `exact` is false, `count` is a lower bound. `upToSymmetry` takes turned copies as one. */
  solutions: { count: number; exact: boolean; upToSymmetry?: number };
  solution: Solution | null;
  /** The verdict as a sentence. */
  summary: string;
  walk: Step<Move>[];
  metrics: Metrics;
  /** Both are `null` while there is nothing to rate. */
  rating: Rating | null;
  hardness: Hardness | null;
  findings: Finding[];
}

export function metricsOf(walk: readonly { choices: number }[]): Metrics {
  let forced = 0;
  let total = 0;
  let hardestStep = 0;
  for (const { choices } of walk) {
    if (choices === 1) forced++;
    total += choices;
    hardestStep = Math.max(hardestStep, choices);
  }
  const steps = Math.max(walk.length, 1);
  return {
    forcedShare: forced / steps,
    averageChoices: total / steps,
    hardestStep,
    decisionLoad: total - walk.length,
  };
}

export function verdictOf({ count, exact }: Analysis['solutions']): Verdict {
  if (count > 1) return 'multiple';
  if (count === 1) return exact ? 'unique' : 'solvable';
  return exact ? 'none' : 'unknown';
}

export function errorsOf({ findings }: Pick<Analysis, 'findings'>): Finding[] {
  return findings.filter(({ severity }) => severity === 'error');
}
