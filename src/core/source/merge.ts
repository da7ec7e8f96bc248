/** Merges a pack with its source folder three ways, entry by entry and part by part. */
import { generateKeyBetween } from 'fractional-indexing';
import { sortedJsonOf } from '../../kit/collections.ts';
import { differingIn } from '../pack/fields.ts';
import { isLevelKey, rankedPlaceOf, type BaseEntry, type Entries, type Parts } from './entries.ts';
import type { Unmerged } from './unmerged.ts';

/** `both` keeps theirs under the level's id, and ours as a new level after it. */
export const choices = ['ours', 'theirs', 'both'] as const;
export type Choice = (typeof choices)[number];

export interface Conflict {
  key: string;
  /** The parts that both sides changed. Empty where one side removed what the other changed. */
  parts: string[];
  ours?: Parts;
  theirs?: Parts;
  /** It lies between git's conflict markers in the entry's file. */
  isInGit?: true;
}

/** The ticket names both versions, so a choice does not settle a conflict that has changed since. */
export type AskedConflict = Conflict & { ticket: string };

export interface Sides {
  base: ReadonlyMap<string, BaseEntry>;
  ours: Entries;
  theirs: Entries;
  digestOf(text: string): string;
}

export function baseEntryOf(parts: Parts, digestOf: Sides['digestOf']): BaseEntry {
  const digests = Object.entries(parts).map(([name, value]) => [
    name,
    digestOf(sortedJsonOf(value)),
  ]);
  return JSON.parse(
    JSON.stringify({ digests: Object.fromEntries(digests), ...rankedPlaceOf(parts) }),
  );
}

/** An entry in conflict is merged only once `choiceOf` settles it. */
export function merged(
  { base, ours, theirs, digestOf }: Sides,
  choiceOf: (conflict: Conflict) => Choice | undefined,
): { entries: Entries; conflicts: Conflict[] } {
  const entries: Entries = new Map();
  const conflicts: Conflict[] = [];
  for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
    const [own, other, known] = [ours.get(key), theirs.get(key), base.get(key)?.digests];
    const [owns, others] = [own, other].map(
      (parts) => parts && baseEntryOf(parts, digestOf).digests,
    );
    const ask = (parts: string[]): Choice | undefined => {
      const conflict = { key, parts, ours: own, theirs: other };
      const choice = choiceOf(conflict);
      if (!choice) conflicts.push(conflict);
      return choice;
    };
    if (!own || !other || !owns || !others) {
      const isUntouched = sortedJsonOf(owns ?? others) === sortedJsonOf(known);
      const stays = !known || (!isUntouched && ask([]) !== (own ? 'theirs' : 'ours'));
      if (stays) entries.set(key, (own ?? other) as Parts);
      continue;
    }
    const names = Object.keys({ ...own, ...other });
    // With no past to go by, the folder's order is as good as any.
    const isOurs = (name: string): boolean =>
      known ? others[name] === known[name] : !(name in other);
    const isTheirs = (name: string): boolean =>
      owns[name] === others[name] ||
      (known ? owns[name] === known[name] : !(name in own) || name === '$place');
    const disputed = names.filter((name) => !isOurs(name) && !isTheirs(name));
    const choice = disputed.length > 0 ? ask(disputed) : undefined;
    const sideOf = (name: string): Parts =>
      isOurs(name) || (choice === 'ours' && disputed.includes(name)) ? own : other;
    const kept = names.filter((name) => name in sideOf(name));
    const parts = Object.fromEntries(kept.map((name) => [name, sideOf(name)[name]]));
    entries.set(key, parts);
    if (choice === 'both' && isLevelKey(key)) entries.set(...copyOf(key, own, parts, digestOf));
  }
  return { entries, conflicts };
}

/** Settles what git could not merge. Each part is asked about alone, since git also stops at neighbouring lines. */
export function settled(
  files: readonly Unmerged[],
  digestOf: Sides['digestOf'],
  choiceOf: (conflict: Conflict) => Choice | undefined,
): { entries: Entries; conflicts: Conflict[] } {
  const entries: Entries = new Map();
  const conflicts: Conflict[] = [];
  for (const { key, sides } of files) {
    const disputed = differingIn(...sides);
    const [ours, theirs] = sides;
    const parts = { ...theirs };
    let keepsBoth = false;
    for (const name of disputed) {
      const conflict: Conflict = { key, parts: [name], ours, theirs, isInGit: true };
      const choice = choiceOf(conflict);
      if (!choice) conflicts.push(conflict);
      if (choice === 'ours') parts[name] = ours[name];
      keepsBoth ||= choice === 'both' && isLevelKey(key);
    }
    entries.set(key, JSON.parse(JSON.stringify(parts)));
    if (keepsBoth) entries.set(...copyOf(key, ours, parts, digestOf));
  }
  return { entries, conflicts };
}

function copyOf(
  key: string,
  own: Parts,
  beside: Parts,
  digestOf: Sides['digestOf'],
): [string, Parts] {
  const { title } = (own.title ?? {}) as { title?: string };
  const { chapter, rank } = rankedPlaceOf(beside);
  const $place = { chapter, rank: rank && generateKeyBetween(rank, `${rank}001`) };
  const id = `${key.slice(0, 180)}-${digestOf(sortedJsonOf(own)).slice(0, 6)}`;
  return [
    id,
    { ...own, $place, title: { title: `${title?.slice(0, 480) ?? 'Untitled'} (second version)` } },
  ];
}
