import { tiers, type Rating } from '../../kit/analysis.ts';
import type { Control } from '../../kit/control.ts';
import { InputError } from '../../kit/errors.ts';
import { attempt } from '../../kit/formats/attempt.ts';
import type { GenerateRequest, PuzzleKind } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';
import type { Registry } from '../registry.ts';
import { clamped } from './curve.ts';

export interface RatedLevel {
  level: Level;
  rating: Rating;
}

const tries = 8;
const nearEnough = 0.3;
/** About where each tier after the first begins, in every kind. */
const roughTierBounds = [2.9, 5.1, 6.9, 8];

/** The nearest to `target` of a few levels, made in turn by size and by tier. */
export function generateNear(
  registry: Registry,
  { kind: name, target, seed }: { kind: string; target: number; seed: string },
  control: Control,
): RatedLevel {
  const kind = registry.kindNamed(name);
  const tier = tiers[roughTierBounds.filter((bound) => target >= bound).length];
  const missOf = ({ rating }: RatedLevel): number => Math.abs(rating.overall - target);
  let best: RatedLevel | undefined;
  for (let index = 0; index < tries && (!best || missOf(best) > nearEnough); index++) {
    const wish = index % 3 === 2 ? { tier } : sizeFor(kind, target);
    const level = attempt(() => kind.generate({ ...wish, seed: `${seed}/${index}` }, control));
    if (level instanceof InputError) continue;
    const { rating } = kind.analyse(level, { control });
    if (rating && (!best || missOf({ level, rating }) < missOf(best))) best = { level, rating };
  }
  if (best) return best;
  throw new InputError(
    `No ${kind.label} level near ${target.toFixed(1)} was found. Try another seed.`,
  );
}

/** From half the usual size at the foot of the scale to half as much again at its top. */
function sizeFor({ generatorFields }: PuzzleKind, target: number): Omit<GenerateRequest, 'seed'> {
  const { width, height, pieces }: Partial<Record<string, number>> = Object.fromEntries(
    generatorFields.map(({ name, min, max, usual }) => [
      name,
      clamped(Math.round(usual * (0.45 + target / 10)), min, max),
    ]),
  );
  return { pieces, size: width && height ? { width, height } : undefined };
}
