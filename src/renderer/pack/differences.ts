import type { Chapter } from '../../core/pack/chapters.ts';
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
export function differencesOf(
  { key, parts, ours = {}, theirs = {} }: Conflict,
  chapters: readonly Chapter[] = [],
): Difference[] {
  return parts.flatMap((part) => {
    if (part === '$place') return placesOf(chapters, ours, theirs);
    // A level's own part holds its fields under their names.
    const holdsFields = isLevelKey(key) && !part.startsWith(stageSign);
    return holdsFields
      ? within([], ours[part] ?? {}, theirs[part] ?? {})
      : within([partNameOf(part)], ours[part], theirs[part]);
  });
}

/** A rank would tell a reader nothing. One that is missing comes last. */
function placesOf(chapters: readonly Chapter[], ...sides: Parts[]): Difference {
  const [own, other] = sides.map(rankedPlaceOf);
  const nameOf = ({ chapter }: typeof own): string =>
    chapters.find(({ id }) => id === chapter)?.name ?? (chapter ? 'a new chapter' : 'none');
  if (own.chapter !== other.chapter)
    return { name: 'chapter', ours: nameOf(own), theirs: nameOf(other) };
  const [ours, theirs] =
    (own.rank ?? '~') < (other.rank ?? '~') ? ['earlier', 'later'] : ['later', 'earlier'];
  return { name: 'place', ours, theirs };
}

function within(path: string[], ours: unknown, theirs: unknown): Difference[] {
  const [own, other] = [ours, theirs].map(membersOf);
  if (!own || !other) return [{ name: path.join(' '), ours: textOf(ours), theirs: textOf(theirs) }];
  const differing = new Set(differingIn(own, other));
  // The editor's plan follows from the rest, and shows on the boards.
  if (path.length === 0 && differing.size > 1) differing.delete('editor');
  return Object.keys({ ...own, ...other })
    .filter((name) => differing.has(name))
    .flatMap((name) => within([...path, name], own[name], other[name]));
}

function membersOf(value: unknown): Parts | undefined {
  // Two numbers are a place, and read best together.
  if (Array.isArray(value) && value.length === 2 && value.every(Number.isFinite)) return undefined;
  if (Array.isArray(value))
    return Object.fromEntries(value.map((item, index) => [index + 1, item]));
  return isRecord(value) ? value : undefined;
}

function textOf(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  let text = Array.isArray(value) ? value.map(textOf).join(', ') : String(value);
  if (isRecord(value)) text = JSON.stringify(value);
  return text.length > longestValue ? `${text.slice(0, longestValue)}…` : text;
}
