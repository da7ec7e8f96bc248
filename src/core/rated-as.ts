/** A level's rating is the model's estimate, unless the designer has chosen another for its puzzle. */
import type { Rating } from '../kit/analysis.ts';
import type { Level, RatedAs } from '../kit/level.ts';
import { hashText } from '../kit/random.ts';
import { tierOf, toTenths } from '../kit/rating.ts';
import type { Registry } from './registry.ts';

/** It is the same for a level that is turned or mirrored, as its rating is. */
function digestOf(registry: Registry, level: Level): string {
  return (hashText(registry.kindNamed(level.kind).canonicalOf(level)) >>> 0).toString(36);
}

/** Nothing if the choice was made for an earlier puzzle. */
export function ratedAsOf(registry: Registry, level: Level): RatedAs | undefined {
  const { ratedAs } = level;
  const hasLapsed = ratedAs?.puzzle !== undefined && ratedAs.puzzle !== digestOf(registry, level);
  return hasLapsed ? undefined : ratedAs;
}

/** With no choice, the level goes back to the estimate. */
export function withRatedAs<L extends Level>(registry: Registry, level: L, choice?: RatedAs): L {
  const { ratedAs: _, ...plain } = level;
  return (
    choice ? { ...plain, ratedAs: { ...choice, puzzle: digestOf(registry, level) } } : plain
  ) as L;
}

/** The rating that campaigns, rewards and players go by. */
export function chosenRating(estimate: Rating, ratedAs: RatedAs | undefined): Rating {
  if (!ratedAs) return estimate;
  const { playtest } = ratedAs;
  const overall = toTenths(ratedAs.overall);
  return {
    ...estimate,
    overall,
    tier: tierOf(overall),
    source: playtest ? 'playtest' : 'designer',
    estimate: estimate.overall,
    confidence: playtest?.confidence ?? 0,
    sampleCount: playtest?.sampleCount ?? 0,
  };
}

export const sourceLabels: Record<Rating['source'], string> = {
  model: 'an estimate',
  playtest: 'from playtests',
  designer: 'set by hand',
};
