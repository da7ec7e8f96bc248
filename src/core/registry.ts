import { isRecord } from '../kit/collections.ts';
import { InputError } from '../kit/errors.ts';
import type { PuzzleKind } from '../kit/kind.ts';
import { parseWith, type Level } from '../kit/level.ts';
import { listed } from '../kit/words.ts';

/** The kinds that a program knows. Shared code is given one, and imports no kind. */
export interface Registry {
  kinds: readonly PuzzleKind[];
  /** Throws an `InputError` for any other name. */
  kindNamed(name: unknown): PuzzleKind;
  /** Validates a level of any kind, or throws an `InputError` that names the cause. */
  parseLevel(raw: unknown): Level;
}

export function registryOf(kinds: readonly PuzzleKind[]): Registry {
  function kindNamed(name: unknown): PuzzleKind {
    const kind = kinds.find((candidate) => candidate.name === name);
    if (kind) return kind;
    const names = kinds.map((candidate) => `"${candidate.name}"`);
    const found = name === undefined ? 'is missing' : `is ${JSON.stringify(name)}`;
    throw new InputError(`The level's "kind" ${found}; it must be ${listed(names, 'or')}.`);
  }

  function parseLevel(raw: unknown): Level {
    if (!isRecord(raw)) throw new InputError('A level must be a JSON object with a "kind".');
    const kind = kindNamed(raw.kind);
    return parseWith(kind.schema, raw, `Not a valid ${kind.label} level`);
  }

  return { kinds, kindNamed, parseLevel };
}

/** What a level is called, in the app as in a game. One with no title goes by its kind and size. */
export function titleOf(registry: Registry, level: Level, size?: string): string {
  if (level.title) return level.title;
  const kind = registry.kindNamed(level.kind);
  return `${kind.label} ${size ?? kind.sizeOf(level)}`;
}
