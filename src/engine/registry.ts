import { isRecord } from './collections.ts';
import { InputError } from './errors.ts';
import { fit } from './fit/kind.ts';
import type { PuzzleKind } from './kind.ts';
import { parseWith, type Level } from './level.ts';
import { stack } from './stack/kind.ts';
import { tents } from './tents/kind.ts';
import { listed } from './words.ts';

export const kinds = { tents, fit, stack } as const;

export const allKinds: readonly PuzzleKind[] = Object.values(kinds);

export function kindNamed(name: unknown): PuzzleKind {
  const kind = allKinds.find((candidate) => candidate.name === name);
  if (kind) return kind;
  const known = listed(
    allKinds.map((candidate) => `"${candidate.name}"`),
    'or',
  );
  const found = name === undefined ? 'is missing' : `is ${JSON.stringify(name)}`;
  throw new InputError(`The level's "kind" ${found}; it must be ${known}.`);
}

/** Validates a level of any kind, or throws an `InputError` that names the cause. */
export function parseLevel(raw: unknown): Level {
  if (!isRecord(raw)) {
    throw new InputError('A level must be a JSON object with a "kind".');
  }
  const kind = kindNamed(raw.kind);
  return parseWith(kind.schema, raw, `Not a valid ${kind.label} level`);
}
