/** Brings a cut to a tier by cutting a few neighbouring pieces anew, and keeping what comes nearer. */
import type { Tier } from '../../../kit/analysis.ts';
import { cellsOf, type Cell } from '../../../kit/cell.ts';
import type { Control } from '../../../kit/control.ts';
import type { Random } from '../../../kit/random.ts';
import { distanceToTier } from '../../../kit/rating.ts';
import { mostPieces, type FitLevel } from '../level.ts';
import { ratingOf } from '../rating/rating.ts';
import { piecesOf } from './cut.ts';
import { isSound, type Draft } from './draft.ts';
import { Partition } from './partition.ts';

const stepsPerChange = 20_000;

/** How far a cut's rating must rise to be in `tier`; negative if it must fall. */
export function riseTo(tier: Tier, level: FitLevel, control: Control): number {
  return distanceToTier(ratingOf(level, control).rating, tier);
}

export function nudgeToTier(
  draft: Draft,
  { tier, changes }: { tier: Tier; changes: number },
  random: Random,
  control: Control,
): FitLevel | undefined {
  let { level } = draft;
  let distance = Math.abs(riseTo(tier, level, control));
  for (let change = 0; change < changes && distance > 0; change++) {
    const next = recut({ ...draft, level }, random, control);
    if (!next) continue;
    const nextDistance = Math.abs(riseTo(tier, next, control));
    if (nextDistance > distance || !isSound(next, control)) continue;
    [level, distance] = [next, nextDistance];
  }
  return distance === 0 ? level : undefined;
}

function recut({ level, sizes }: Draft, random: Random, control: Control): FitLevel | undefined {
  const groups = level.pieces.map(({ shape, home }) => cellsOf(shape, home));
  const [row, column] = random.pick(random.pick(groups));
  const distanceOf = (group: Cell[]): number =>
    Math.min(...group.map(([y, x]) => Math.abs(y - row) + Math.abs(x - column)));
  const nearestFirst = random
    .shuffled(groups.map((group) => ({ group, distance: distanceOf(group) })))
    .sort((a, b) => a.distance - b.distance)
    .map(({ group }) => group);
  const count = 2 + random.below(3);
  const kept = nearestFirst.slice(count);
  const cells = nearestFirst.slice(0, count).flat();
  cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const limits = { ...sizes, most: mostPieces - kept.length, steps: stepsPerChange };
  const fresh = new Partition(cells).find(limits, random, control);
  return fresh ? { ...level, pieces: piecesOf([...kept, ...fresh]) } : undefined;
}
