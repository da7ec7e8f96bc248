/**
 * Version 0.1.0 kept any field that it did not know as the studio's own. Some of those names now
 * have a meaning, which would change or spoil a level that was stored then, so they are moved aside.
 */
import { mapKeys } from 'es-toolkit';
import { isRecord } from '../kit/collections.ts';

const onAnyLevel = ['ratedAs', 'locks', 'teaches'];
const taken: Record<string, { level: string[]; piece?: string[] } | undefined> = {
  tents: { level: onAnyLevel },
  fit: { level: [...onAnyLevel, 'scramble'], piece: ['given'] },
  stack: {
    level: [...onAnyLevel, 'rules', 'held', 'useAll', 'intendedSolution', 'mustBeUnique'],
  },
};

function movedAside(fields: unknown, names: readonly string[]): unknown {
  if (!isRecord(fields)) return fields;
  const freeName = (name: string): string => (name in fields ? freeName(`own_${name}`) : name);
  return mapKeys(fields, (_, name) => (names.includes(name) ? freeName(name) : name));
}

/** For a level that 0.1.0 wrote: its `rules`, say, become `own_rules`. */
export function withTakenNamesFreed(level: unknown): unknown {
  const names = isRecord(level) ? taken[String(level.kind)] : undefined;
  if (!names?.level) return level;
  const moved = movedAside(level, names.level) as Record<string, unknown>;
  const { piece } = names;
  return piece && Array.isArray(moved.pieces)
    ? { ...moved, pieces: moved.pieces.map((each) => movedAside(each, piece)) }
    : moved;
}
