/**
 * A pack as entries that two people can change apart: its settings, each chapter and each level. An
 * entry is made of parts, and holds its own place in the order as a rank, so there is no list to share.
 */
import { z } from 'zod';
import { groupedBy } from '../../kit/collections.ts';
import type { Level } from '../../kit/level.ts';
import { chaptersOf } from '../pack/chapters.ts';
import { isSameEconomy, usualEconomies, withPrices, type Economy } from '../pack/economy.ts';
import { partsOf } from '../pack/fields.ts';
import type { Pack } from '../pack/settings.ts';
import type { Registry } from '../registry.ts';
import { ranksOf } from './ranks.ts';

export type Parts = Record<string, unknown>;
/** By `packKey`, `chapter/ID` or `level/ID`. */
export type Entries = Map<string, Parts>;
export interface Source {
  pack: Pack;
  /** In play order. */
  levels: (Level & { id: string })[];
}

export const packKey = 'pack';
export const idOfKey = (key: string): string => key.slice(key.indexOf('/') + 1);
export const isLevelKey = (key: string): boolean => key.startsWith('level/');

/** The parts of a level's entry that are about its stage. No field of a level starts with this sign. */
export const stageSign = '$';
export interface Place {
  chapter?: string;
  rank?: string;
}

/** What both sides last agreed on of one entry: a digest of each part, and the place itself. */
const baseEntrySchema = z.strictObject({
  digests: z.record(z.string(), z.string()),
  chapter: z.string().optional(),
  rank: z.string().optional(),
  /** The level has left the pack. A merge in git may bring it back. */
  isGone: z.literal(true).optional(),
});
export type BaseEntry = z.infer<typeof baseEntrySchema>;
export const baseChangesSchema = z.array(z.tuple([z.string(), baseEntrySchema.nullable()]));
export type BaseChanges = z.infer<typeof baseChangesSchema>;

export const rankedPlaceOf = (parts: Parts | undefined): Place => (parts?.$place ?? {}) as Place;

const withoutBlanks = (parts: Parts): Parts =>
  Object.fromEntries(
    Object.entries(JSON.parse(JSON.stringify(parts)) as Parts).filter(
      ([, value]) => value !== false && value !== 0 && JSON.stringify(value) !== '[]',
    ),
  );

export function partsOfLevel(registry: Registry, level: Level): Parts {
  const { puzzle, editor, locks, ...others } = partsOf(registry, JSON.parse(JSON.stringify(level)));
  // Planned tents and locks fit only the board that they were made on.
  return { ...others, puzzle: { ...puzzle, ...editor, ...locks } };
}

export function levelOfParts(id: string, parts: Parts): Level & { id: string } {
  const own = Object.entries(parts).filter(([name]) => !name.startsWith(stageSign));
  return Object.assign({ id }, ...own.map(([, fields]) => fields));
}

/** Entries keep the ranks that they are known by, as far as the order allows. The `moved` keys give way first. */
export function entriesOf(
  registry: Registry,
  { pack, levels }: Source,
  placeOf: (key: string) => Place | undefined,
  moved: ReadonlySet<string> = new Set(),
): Entries {
  const ranksIn = (chapter: string | undefined, keys: string[]): string[] =>
    ranksOf(
      keys,
      (key) => placeOf(key)?.rank,
      (key) => moved.has(key) || placeOf(key)?.chapter !== chapter,
    );
  const { id, levelIds, pinned = [], chapters: noted, precedes = [], economy, ...settings } = pack;
  const formula = withPrices(economy ?? usualEconomies.rating);
  const entries: Entries = new Map([
    [
      packKey,
      withoutBlanks({ id, ...settings, economy: { ...economy, ...formula, prices: undefined } }),
    ],
  ]);
  const chapters = chaptersOf(levelIds, noted);
  const chapterKeys = chapters.map((chapter) => `chapter/${chapter.id}`);
  ranksIn(undefined, chapterKeys).forEach((rank, index) =>
    entries.set(chapterKeys[index], { name: chapters[index].name, $place: { rank } }),
  );
  const byId = new Map(levels.map((level) => [level.id, level]));
  const [pins, prices] = [new Set(pinned), new Map(economy?.prices)];
  const firsts = new Map(groupedBy(precedes, ([, then]) => then).map((all) => [all[0][1], all]));
  for (const { id: chapter, stages } of chapters[0]
    ? chapters
    : [{ id: undefined, stages: levelIds }]) {
    const keys = stages.map((stage) => `level/${stage}`);
    ranksIn(chapter, keys).forEach((rank, index) => {
      const stage = stages[index];
      const $after = firsts
        .get(stage)
        ?.map(([first]) => first)
        .sort();
      entries.set(keys[index], {
        ...partsOfLevel(registry, byId.get(stage) as Level),
        ...withoutBlanks({ $place: { chapter, rank }, $pinned: pins.has(stage), $after }),
        ...(prices.has(stage) && { $price: prices.get(stage) }),
      });
    });
  }
  return entries;
}

/** An entry with no rank comes last, and one whose chapter has gone goes by its rank in the last. */
export function sourceOf(entries: Entries): Source {
  const inOrder = (prefix: string): { id: string; parts: Parts; order: string }[] =>
    [...entries]
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, parts]) => ({
        id: idOfKey(key),
        parts,
        order: `${rankedPlaceOf(parts).rank ?? '~'} ${key}`,
      }))
      .sort((a, b) => (a.order < b.order ? -1 : 1));
  const chapters = inOrder('chapter/').map(({ id, parts }) => ({
    id,
    name: String(parts.name),
    stages: [] as string[],
  }));
  const homes = new Map(chapters.map(({ id }, index) => [id, index]));
  const homeOf = (parts: Parts): number =>
    homes.get(rankedPlaceOf(parts).chapter ?? '') ?? chapters.length - 1;
  const stages = inOrder('level/').sort((a, b) => homeOf(a.parts) - homeOf(b.parts));
  for (const { id, parts } of stages) chapters[homeOf(parts)]?.stages.push(id);

  const { economy: formula = usualEconomies.rating, ...settings } = entries.get(packKey) ?? {};
  const prices = stages.flatMap(({ id, parts }): [string, number][] =>
    '$price' in parts ? [[id, parts.$price as number]] : [],
  );
  const economy = withPrices(formula as Economy, prices);
  const lists = withoutBlanks({
    chapters,
    pinned: stages.filter(({ parts }) => parts.$pinned).map(({ id }) => id),
    precedes: stages.flatMap(({ id, parts }) =>
      ((parts.$after ?? []) as string[]).map((first) => [first, id]),
    ),
    economy: !isSameEconomy(economy, usualEconomies.rating) && economy,
  });
  return {
    pack: { ...settings, ...lists, levelIds: stages.map(({ id }) => id) } as Pack,
    levels: stages.map(({ id, parts }) => levelOfParts(id, parts)),
  };
}
