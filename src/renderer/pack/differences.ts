import { differingIn } from '../../core/pack/fields.ts';
import { isLevelKey, rankedPlaceOf, stageSign, type Parts } from '../../core/source/entries.ts';
import type { Conflict } from '../../core/source/merge.ts';
import { isRecord } from '../../kit/collections.ts';

export interface Difference {
  /** Its path, such as "title" or "grid 3". Items of a list are counted from 1. */
  name: string;
  ours: string;
  theirs: string;
}

const stagePartNames: Record<string, string> = {
  $place: 'place',
  $pinned: 'pin',
  $price: 'price',
  $after: 'order',
};
const longestValue = 120;

export const partNameOf = (part: string): string => stagePartNames[part] ?? part;

/** The values that the choice decides. */
export function differencesOf({ key, parts, ours = {}, theirs = {} }: Conflict): Difference[] {
  return parts.flatMap((part) => {
    if (part === '$place') return placesOf(ours, theirs);
    // A level's own part holds its fields under their names.
    const holdsFields = isLevelKey(key) && !part.startsWith(stageSign);
    return holdsFields
      ? within([], ours[part] ?? {}, theirs[part] ?? {})
      : within([partNameOf(part)], ours[part], theirs[part]);
  });
}

/** A rank would tell a reader nothing. One that is missing comes last. */
function placesOf(...sides: Parts[]): Difference {
  const [own, other] = sides.map(rankedPlaceOf);
  if (own.chapter !== other.chapter) return { name: 'chapter', ours: 'one', theirs: 'another' };
  const [ours, theirs] =
    (own.rank ?? '~') < (other.rank ?? '~') ? ['earlier', 'later'] : ['later', 'earlier'];
  return { name: 'place', ours, theirs };
}

function within(path: string[], ours: unknown, theirs: unknown): Difference[] {
  const [own, other] = [ours, theirs].map(membersOf);
  if (!own || !other) return [{ name: path.join(' '), ours: textOf(ours), theirs: textOf(theirs) }];
  return differingIn(own, other)
    .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))
    .flatMap((name) => within([...path, name], own[name], other[name]));
}

function membersOf(value: unknown): Parts | undefined {
  if (Array.isArray(value))
    return Object.fromEntries(value.map((item, index) => [index + 1, item]));
  return isRecord(value) ? value : undefined;
}

function textOf(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  if (isRecord(value)) return 'present';
  const text = Array.isArray(value) ? value.map(textOf).join(', ') : String(value);
  return text.length > longestValue ? `${text.slice(0, longestValue)}…` : text;
}
