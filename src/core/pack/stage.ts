/** A stage is a level with the claims that a game relies on. */
import {
  errorsOf,
  type Analysis,
  type Finding,
  type Metrics,
  type Rating,
  type Step,
} from '../../kit/analysis.ts';
import { isRecord } from '../../kit/collections.ts';
import type { Control } from '../../kit/control.ts';
import type { AnalyseOptions } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';
import { chosenRating, ratedAsOf } from '../rated-as.ts';
import type { Registry } from '../registry.ts';
import { withTakenNamesFreed } from '../taken-names.ts';

/** All that a level claims by itself. Its reward also depends on the pack. */
export interface Claims {
  solution: unknown;
  metrics: Metrics;
  rating: Rating;
  /** Only in a pack that ships its walks. */
  walk?: Step[];
}

export const claimNames: readonly string[] = ['solution', 'metrics', 'rating', 'reward'];

/** A studio's levels may have a field of this name that holds something else. */
const isWalk = (name: string, value: unknown): boolean =>
  name === 'walk' &&
  Array.isArray(value) &&
  value.every((step) => isRecord(step) && 'move' in step);

/** The level in a stage, without its claims. Throws an `InputError` if it is not a valid one. */
export function levelOfStage(registry: Registry, stage: unknown): Level {
  if (!isRecord(stage)) return registry.parseLevel(stage);
  const fields = Object.entries(stage).filter(
    ([name, value]) => !claimNames.includes(name) && !isWalk(name, value),
  );
  const level = Object.fromEntries(fields);
  // Only version 0.1.0 rated its three kinds by their first models.
  const isFirstModel = isRecord(stage.rating) && stage.rating.modelVersion === '1';
  return registry.parseLevel(isFirstModel ? withTakenNamesFreed(level) : level);
}

/** Works out what a pack may claim of a level, or why the level cannot ship, `excused` aside. */
export function deriveClaims(
  registry: Registry,
  level: Level,
  options: Pick<AnalyseOptions, 'budget' | 'known'> & { control: Control; withWalk?: boolean },
  excused: readonly Finding[] = [],
): (Claims & { techniques: string[] }) | { faults: string[] } {
  const kind = registry.kindNamed(level.kind);
  const analysis = kind.analyse(level, { ...options, skipCount: true });
  const { solution, metrics, rating, summary } = analysis;
  const faults = errorsOf(analysis)
    .filter(({ code }) => !excused.some((it) => it.code === code))
    .map(({ message }) => message);
  if (faults.length > 0) return { faults };
  if (solution === null || rating === null) return { faults: [summary] };
  const gaps = kind.checkWalk?.(level, analysis.walk) ?? [];
  if (gaps.length > 0) return { faults: gaps };
  if (!walkSolves(registry, level, analysis, options.control))
    return { faults: ['The walk does not reach a solve.'] };
  const claims = { solution, metrics, rating: chosenRating(rating, ratedAsOf(registry, level)) };
  const techniques = kind.techniquesOf(analysis, level);
  return { ...claims, ...(options.withWalk && { walk: analysis.walk }), techniques };
}

/** Plays the walk by the player's rules, which share nothing with the solver. */
function walkSolves(
  registry: Registry,
  level: Level,
  { walk }: Analysis,
  control: Control,
): boolean {
  const kind = registry.kindNamed(level.kind);
  let state = kind.start(level);
  for (const { move } of walk) {
    control.checkpoint();
    state = kind.apply(level, state, move);
  }
  return kind.isSolved(level, state);
}
