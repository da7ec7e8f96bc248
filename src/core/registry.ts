import { memoize } from 'es-toolkit';
import { isRecord } from '../kit/collections.ts';
import { InputError } from '../kit/errors.ts';
import { kindNamePattern, type PuzzleKind } from '../kit/kind.ts';
import { parseWith, type Level } from '../kit/level.ts';
import { listed } from '../kit/words.ts';
import { absentKind } from './absent-kind.ts';

/** The kinds that a program knows. Shared code is given one, and imports no kind. */
export interface Registry {
  kinds: readonly PuzzleKind[];
  /** For a name that a studio's kind could have, it gives a stand-in. It throws an `InputError` for any other. */
  kindNamed(name: unknown): PuzzleKind;
  /** Throws an `InputError` unless the kind is one of `kinds`. */
  loadedKind(name: unknown): PuzzleKind;
  /** Takes in a studio's kind. Throws an `InputError` if its name is taken. */
  add(kind: PuzzleKind): void;
  /** Validates a level of any kind, or throws an `InputError` that names the cause. */
  parseLevel(raw: unknown): Level;
}

export function registryOf(first: readonly PuzzleKind[]): Registry {
  const kinds = [...first];
  const standIn = memoize(absentKind);

  function kindNamed(name: unknown): PuzzleKind {
    const isPossible = typeof name === 'string' && kindNamePattern.test(name);
    return (
      kinds.find((kind) => kind.name === name) ?? (isPossible ? standIn(name) : loadedKind(name))
    );
  }

  function add(kind: PuzzleKind): void {
    if (kinds.some(({ name }) => name === kind.name))
      throw new InputError(`There is a kind "${kind.name}" already.`);
    kinds.push(kind);
  }

  function loadedKind(name: unknown): PuzzleKind {
    const kind = kinds.find((candidate) => candidate.name === name);
    if (kind) return kind;
    const names = kinds.map((candidate) => `"${candidate.name}"`);
    const found = name === undefined ? 'is missing' : `is ${JSON.stringify(name)}`;
    throw new InputError(
      `The level's "kind" ${found}; it must be ${listed(names, 'or')}.${name === undefined ? '' : " A studio's own kind must be loaded first."}`,
    );
  }

  function parseLevel(raw: unknown): Level {
    if (!isRecord(raw)) throw new InputError('A level must be a JSON object with a "kind".');
    const kind = kindNamed(raw.kind);
    return parseWith(kind.schema, raw, `Not a valid ${kind.label} level`);
  }

  return { kinds, kindNamed, loadedKind, add, parseLevel };
}

/** What a level is called, in the app as in a game. One with no title goes by its kind and size. */
export function titleOf(registry: Registry, level: Level, size?: string): string {
  if (level.title) return level.title;
  const kind = registry.kindNamed(level.kind);
  return `${kind.label} ${size ?? kind.sizeOf(level)}`;
}
