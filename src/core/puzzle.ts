/** A level's puzzle is what a player meets. Each kind says what that is, in its `puzzleOf`. */
import { isRecord } from '../kit/collections.ts';
import type { Level } from '../kit/level.ts';
import type { Registry } from './registry.ts';

/** The same text for valid levels that hold the same puzzle. Stored keys and ids hash it. */
export function puzzleTextOf(registry: Registry, level: Level): string {
  return sortedJsonOf(registry.kindNamed(level.kind).puzzleOf(level));
}

export function isSamePuzzle(registry: Registry, one: Level, other: Level): boolean {
  return puzzleTextOf(registry, one) === puzzleTextOf(registry, other);
}

/** The same text whatever the order of the fields. */
export function sortedJsonOf(content: unknown): string {
  return JSON.stringify(content, (_name, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
