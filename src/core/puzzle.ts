/** A level's puzzle is what a player meets. Each kind says what that is, in its `puzzleOf`. */
import { sortedJsonOf } from '../kit/collections.ts';
import type { Level } from '../kit/level.ts';
import type { Registry } from './registry.ts';

/** The same text for valid levels that hold the same puzzle. Stored keys and ids hash it. */
export function puzzleTextOf(registry: Registry, level: Level): string {
  return sortedJsonOf(registry.kindNamed(level.kind).puzzleOf(level));
}

export function isSamePuzzle(registry: Registry, one: Level, other: Level): boolean {
  return puzzleTextOf(registry, one) === puzzleTextOf(registry, other);
}
