/**
 * The text of each entry. Git merges by lines, and needs an unchanged one between two changes, so a
 * level's title, its id, its stage and its board are kept apart by lines that never change.
 */
import { z } from 'zod';
import { isRecord } from '../../kit/collections.ts';
import { parseWith, type Level } from '../../kit/level.ts';
import { parseJson } from '../formats/json-syntax.ts';
import { mostCoins } from '../pack/economy.ts';
import { withoutFiles } from '../pack/look.ts';
import { packSchema } from '../pack/settings.ts';
import type { Registry } from '../registry.ts';
import {
  idOfKey,
  isLevelKey,
  levelOfParts,
  packKey,
  partsOfLevel,
  rankedPlaceOf,
  type Parts,
} from './entries.ts';
import { isRank } from './ranks.ts';
import { sealOf } from './seal.ts';

export const sourceFile = 'pack.json';
export const entryFolders = { level: 'levels', chapter: 'chapters' } as const;
export type EntrySort = 'pack' | keyof typeof entryFolders;
const heading = { format: 'levelproof-source', formatVersion: 1 } as const;

const id = z.string().min(1).max(200);
const rank = z
  .string()
  .refine(isRank, 'this is no rank. Remove it, and the entry comes last')
  .optional();
const stageSchema = z.strictObject({
  chapter: id.optional(),
  rank,
  pinned: z.boolean().optional(),
  price: z.int().min(0).max(mostCoins).optional(),
  after: z.array(id).optional(),
});
const chapterSchema = z.strictObject({ id: id.optional(), name: z.string().min(1).max(200), rank });
const settingsSchema = packSchema
  .omit({ levelIds: true, pinned: true, chapters: true, precedes: true })
  .extend({
    format: z.literal(heading.format),
    formatVersion: z.literal(1, 'a newer Levelproof wrote this folder'),
  });

export const isSourceText = (text: string): boolean => text.includes(`"${heading.format}"`);

/** A list of numbers stays on one line. */
export function textOf(content: unknown): string {
  const oneLine = (list: string): string => list.replace(/\s/g, '').replaceAll(',', ', ');
  return `${JSON.stringify(content, null, 2).replace(/\[\n[\s\d,.e+nul-]*\]/g, oneLine)}\n`;
}

export function textOfEntry(registry: Registry, key: string, parts: Parts): string {
  if (key === packKey) {
    const { id, name, ...settings } = parts;
    if (settings.look) settings.look = withoutFiles(settings.look);
    return textOf({ ...heading, name, id, ...Object.fromEntries(Object.entries(settings).sort()) });
  }
  const { chapter, rank } = rankedPlaceOf(parts);
  if (!isLevelKey(key)) return textOf({ name: parts.name, id: idOfKey(key), rank });
  const { title, id, kind, ...rest } = registry.parseLevel(levelOfParts(idOfKey(key), parts));
  const $stage = { chapter, rank, pinned: parts.$pinned, price: parts.$price, after: parts.$after };
  const [board, others] = [true, false].map((isOfBoard) =>
    Object.entries(rest).filter(([name]) => name in (parts.puzzle as Parts) === isOfBoard),
  );
  const own = others.sort(([a], [b]) => (a < b ? -1 : 1));
  const text = textOf({
    title,
    id,
    $stage,
    ...Object.fromEntries(own),
    kind,
    ...Object.fromEntries(board),
    $seal: sealOf({ kind, ...Object.fromEntries(board) }),
  });
  // No field is left to stand between the title and the id, so a blank line does.
  return text.replace('\n  "id":', '\n$&');
}

/** `stem` is the file's name, which stands in for an id that it lacks. */
export function entryOfText(
  registry: Registry,
  sort: EntrySort,
  stem: string,
  text: string,
): [string, Parts] {
  const content = parseJson(text);
  const defined = (parts: Parts): Parts => JSON.parse(JSON.stringify(parts));
  if (sort === 'pack') {
    const {
      format: _,
      formatVersion: __,
      ...settings
    } = parseWith(settingsSchema, content, 'Not a valid source folder');
    return [packKey, settings];
  }
  if (sort === 'chapter') {
    const chapter = parseWith(chapterSchema, content, 'Not a valid chapter');
    return [
      `chapter/${chapter.id ?? stem}`,
      defined({ name: chapter.name, $place: { rank: chapter.rank } }),
    ];
  }
  const { $stage = {}, $seal: _, ...fields } = isRecord(content) ? content : ({} as Parts);
  const level: Level = registry.parseLevel(fields);
  const { pinned, price, after, ...$place } = parseWith(
    stageSchema,
    $stage,
    'Not a valid "$stage"',
  );
  const $after = after?.[0] ? after.toSorted() : undefined;
  const stage = defined({ $place, $pinned: pinned || undefined, $price: price, $after });
  return [`level/${level.id ?? stem}`, { ...partsOfLevel(registry, level), ...stage }];
}
