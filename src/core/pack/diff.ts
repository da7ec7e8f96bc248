/** What players will see change from one release of a pack to the next. */
import { longestRise } from '../../kit/collections.ts';
import type { Level } from '../../kit/level.ts';
import { counted, listedBriefly } from '../../kit/words.ts';
import { hasNewOpening, isSamePuzzle, puzzleTextOf } from '../puzzle.ts';
import type { Registry } from '../registry.ts';
import { differingIn, partsOf } from './fields.ts';

export interface ReleasedStage {
  id: string;
  level: Level;
  /** Absent while the level has no rating. */
  reward?: number;
  chapter?: string;
}

export interface Release {
  /** Players' progress is saved under it. */
  packId: string;
  stages: ReleasedStage[];
}

export const changeNames = ['added', 'removed', 'changed', 'moved', 'repriced'] as const;
/** Stage ids. `changed` means that the puzzle changed. */
export type PackDiff = Record<(typeof changeNames)[number], string[]>;

/** `moved` are the fewest stages that explain the new order, and any that went to another chapter. */
export function diffOf(registry: Registry, old: Release, next: Release): PackDiff {
  const earlier = new Map(old.stages.map((stage, index) => [stage.id, { ...stage, index }]));
  const present = new Set(next.stages.map(({ id }) => id));
  const kept = next.stages.flatMap((now) => {
    const was = earlier.get(now.id);
    return was ? { now, was } : [];
  });
  const inOrder = longestRise(kept, (later, other) => later.was.index > other.was.index);
  const idsWhere = (test: (pair: (typeof kept)[number], index: number) => boolean): string[] =>
    kept.filter(test).map(({ now }) => now.id);
  return {
    added: next.stages.map(({ id }) => id).filter((id) => !earlier.has(id)),
    removed: [...earlier.keys()].filter((id) => !present.has(id)),
    changed: idsWhere(({ now, was }) => !isSamePuzzle(registry, was.level, now.level)),
    moved: idsWhere(
      ({ now, was }, index) =>
        !inOrder.has(index) || (was.chapter ?? now.chapter) !== (now.chapter ?? was.chapter),
    ),
    repriced: idsWhere(({ now, was }) => now.reward !== undefined && now.reward !== was.reward),
  };
}

/** Sentences on what the changes do to the progress that players have saved. */
export function effectsOf(
  registry: Registry,
  diff: PackDiff,
  old: Release,
  next: Release,
): string[] {
  if (old.packId !== next.packId) {
    return [
      `The pack's id changes from "${old.packId}" to "${next.packId}", so every player starts afresh.`,
    ];
  }
  const stages = (name: keyof PackDiff): string => counted(diff[name].length, `${name} stage`);
  const effects: Record<keyof PackDiff, string> = {
    added: `${stages('added')}: players keep their place, and all that was open stays open.`,
    removed: `${stages('removed')}: players keep the coins, but the stars no longer count.`,
    changed: `${stages('changed')}: a half-played board starts again, and a clear stands.`,
    moved: `${stages('moved')}: progress goes by id, so only a game that saves stage numbers is upset.`,
    repriced: `${stages('repriced')}: the new reward is paid only to those who have yet to clear it.`,
  };
  const earlier = new Map(old.stages.map(({ id, level }) => [id, level]));
  const reworded = next.stages.flatMap(({ id, level }) => {
    const was = earlier.get(id);
    if (!was) return [];
    const parts = differingIn(partsOf(registry, was), partsOf(registry, level));
    const others = parts.filter((part) => part !== 'puzzle' && part !== 'ratedAs');
    if (
      parts.includes('puzzle') &&
      isSamePuzzle(registry, was, level) &&
      hasNewOpening(registry, was, level)
    )
      others.push('opening');
    return others.length > 0 ? `${id} (${others.join(', ')})` : [];
  });
  const [removed, added] = [new Set(diff.removed), new Set(diff.added)];
  const gone = new Map(
    old.stages
      .filter(({ id }) => removed.has(id))
      .map(({ id, level }) => [puzzleTextOf(registry, level), id]),
  );
  const renamed = next.stages.flatMap(({ id, level }) => {
    const former = gone.size > 0 && added.has(id) && gone.get(puzzleTextOf(registry, level));
    return former ? `${former} is now ${id}` : [];
  });
  return [
    ...(renamed[0]
      ? [`Players lose their stars on a stage whose id changes: ${listedBriefly(renamed)}.`]
      : []),
    ...changeNames.filter((name) => diff[name].length > 0).map((name) => effects[name]),
    ...(reworded[0]
      ? [`A title or another field changes in ${listedBriefly(reworded)}. Progress stays as it is.`]
      : []),
  ];
}

type NumberedStage = ReleasedStage & { number: number };

export interface StageChange {
  is: keyof PackDiff;
  was?: NumberedStage;
  now?: NumberedStage;
}

/** Each entry of the diff, with its stage as the two releases have it. */
export function changesOf(diff: PackDiff, old: Release, next: Release): StageChange[] {
  const [before, after] = [old, next].map(
    ({ stages }) =>
      new Map(stages.map((stage, index) => [stage.id, { ...stage, number: index + 1 }])),
  );
  return changeNames.flatMap((is) =>
    diff[is].map((id) => ({ is, was: before.get(id), now: after.get(id) })),
  );
}

export function describeMove(was?: NumberedStage, now?: NumberedStage): string {
  const hasLeft = was?.chapter !== now?.chapter;
  if (was?.number !== now?.number)
    return `from stage ${was?.number} to ${now?.number}${hasLeft ? ', in another chapter' : ''}`;
  return `${hasLeft ? 'to another chapter' : 'among its neighbours'}, still as stage ${now?.number}`;
}
