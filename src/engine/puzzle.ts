/** A level's puzzle is what a player meets. Each kind says what that is, in its `puzzleOf`. */
import { isRecord } from './collections.ts';
import type { Level } from './level.ts';
import { kindNamed } from './registry.ts';

/** The same text for valid levels that hold the same puzzle. Stored keys and ids hash it. */
export function puzzleTextOf(level: Level): string {
  return sortedJsonOf(kindNamed(level.kind).puzzleOf(level));
}

export function isSamePuzzle(one: Level, other: Level): boolean {
  return puzzleTextOf(one) === puzzleTextOf(other);
}

/** The same text whatever the order of the fields. */
export function sortedJsonOf(content: unknown): string {
  return JSON.stringify(content, (_name, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
