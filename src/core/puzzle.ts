/** A level's puzzle is what a player meets. Each kind says what that is, in its `puzzleOf`. */
import { sortedJsonOf } from '../kit/collections.ts';
import type { Level } from '../kit/level.ts';
import type { Registry } from './registry.ts';

/** The same text for valid levels that hold the same puzzle. Stored keys and ids hash it. */
export function puzzleTextOf(registry: Registry, level: Level): string {
  return sortedJsonOf(registry.kindNamed(level.kind).puzzleOf(level));
}

/**
 * Whether a level of the same puzzle opens otherwise than it did in a run, as after a Scramble. An
 * opening that cannot ship is no repair, and an export would fill in the one that was played.
 */
export function hasNewOpening(registry: Registry, played: Level, level: Level): boolean {
  const kind = registry.kindNamed(level.kind);
  if (!kind.checkShippedOpening) return false;
  if (kind.pictureOf(played).svg === kind.pictureOf(level).svg) return false;
  return kind.checkShippedOpening(level).length === 0;
}

export function isSamePuzzle(registry: Registry, one: Level, other: Level): boolean {
  return puzzleTextOf(registry, one) === puzzleTextOf(registry, other);
}
