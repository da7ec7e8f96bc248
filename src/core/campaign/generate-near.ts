import type { Rating } from '../../kit/analysis.ts';
import { clamped } from '../../kit/collections.ts';
import type { Control } from '../../kit/control.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { optionValuesOf, type OptionValues } from '../../kit/generator.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';
import { tierOf } from '../../kit/rating.ts';
import type { Registry } from '../registry.ts';

export interface RatedLevel {
  level: Level;
  rating: Rating;
}

const tries = 8;
const nearEnough = 0.3;

/** The nearest to `target` of a few levels, asked for in turn by their options and by tier. */
export function generateNear(
  registry: Registry,
  { kind: name, target, seed }: { kind: string; target: number; seed: string },
  control: Control,
): RatedLevel {
  const kind = registry.kindNamed(name);
  const tier = tierOf(target);
  const missOf = ({ rating }: RatedLevel): number => Math.abs(rating.overall - target);
  let best: RatedLevel | undefined;
  for (let index = 0; index < tries && (!best || missOf(best) > nearEnough); index++) {
    const wish =
      index % 3 === 2 ? { tier } : { ...optionsFor(kind, target), ...(index > 0 && { tier }) };
    const level = attempt(() => kind.generate({ ...wish, seed: `${seed}/${index}` }, control));
    if (level instanceof InputError) continue;
    const { rating } = kind.analyse(level, { control, skipCount: true });
    if (rating && (!best || missOf({ level, rating }) < missOf(best))) best = { level, rating };
  }
  if (best) return best;
  throw new InputError(
    `No ${kind.label} level near ${target.toFixed(1)} was found. Try another seed.`,
  );
}

/** Each number is about half its usual value for a target of 0, and half as much again for 10. */
function optionsFor({ generatorOptions }: PuzzleKind, target: number): OptionValues {
  return optionValuesOf(generatorOptions, ({ min, max, usual, step = 1 }) =>
    clamped(step * Math.round((usual * (0.45 + target / 10)) / step), min, max),
  );
}
