/** A pack's stages stay one flat list. Its chapters part that list into runs. */
import { z } from 'zod';
import { longestRise } from '../../kit/collections.ts';

const id = z.string().min(1).max(200);

export const chapterSchema = z.looseObject({
  id,
  name: z.string().min(1).max(200),
  stages: z.array(id).describe('The ids of its stages, in play order.'),
});
export type Chapter = z.infer<typeof chapterSchema>;

/**
 * The chapters with every stage in exactly one, whatever has happened to the list since they were
 * noted. A stage that is new, or out of its chapter's run, joins the one before it, or at the end the last.
 */
export function chaptersOf(ids: readonly string[], noted: readonly Chapter[] = []): Chapter[] {
  const homes = new Map(noted.flatMap(({ stages }, home) => stages.map((it) => [it, home])));
  const known = ids.filter((it) => homes.has(it));
  const inRun = longestRise(
    known,
    (later, earlier) => Number(homes.get(later)) >= Number(homes.get(earlier)),
  );
  const trusted = new Set([...inRun].map((index) => known[index]));
  const lastKnown = ids.findLastIndex((it) => homes.has(it));
  const chapters = noted.map((chapter): Chapter => ({ ...chapter, stages: [] }));
  let home = 0;
  ids.forEach((it, index) => {
    if (trusted.has(it)) home = homes.get(it) ?? home;
    else if (index > lastKnown && lastKnown >= 0) home = chapters.length - 1;
    chapters[home]?.stages.push(it);
  });
  return chapters;
}

/** Nothing for a pack with no chapters. */
export function chapterSizesOf(
  ids: readonly string[],
  noted?: readonly Chapter[],
): number[] | undefined {
  return noted?.[0] && chaptersOf(ids, noted).map(({ stages }) => stages.length);
}

/** The id of each stage's chapter. */
export function chapterByStage(chapters: readonly Chapter[] = []): Map<string, string> {
  return new Map(chapters.flatMap(({ id, stages }) => stages.map((stage) => [stage, id])));
}
