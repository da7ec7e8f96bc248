import { unattended, type Control } from '../../../kit/control.ts';
import { firstSuccesses } from '../../../kit/generator.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import type { Demands } from '../../../kit/rating.ts';
import type { StackLevel } from '../level.ts';
import { start } from '../moves.ts';
import { measure } from '../rating/rating.ts';
import { defaultBudget, search, type Placement, type SearchLimits } from '../solver/solve.ts';
import { carve } from './carve.ts';

export interface Draft {
  level: StackLevel;
  solution: Placement[];
}

/** The percentages of pieces that lie under an overhang, and that come out of turn. */
export interface Style {
  twists: number;
  swaps: number;
}

export const styles: readonly Style[] = [
  { twists: 0, swaps: 0 },
  { twists: 10, swaps: 15 },
  { twists: 30, swaps: 30 },
  { twists: 60, swaps: 45 },
  { twists: 90, swaps: 60 },
];

/** A level that uses every piece, if this try gives one. It does not depend on the rating table. */
export function draftOf(
  count: number,
  style: Style,
  random: Random,
  control: Control,
): Draft | undefined {
  control.checkpoint();
  const carving = carve(count, style.twists, random);
  if (!carving) return undefined;
  const { field, pieces } = carving;
  const inOrder = pieces.join('');
  // A piece that comes early waits in hold, for one turn or for several.
  for (let index = pieces.length - 1; index > 0; index--) {
    if (random.below(100) >= style.swaps) continue;
    [pieces[index - 1], pieces[index]] = [pieces[index], pieces[index - 1]];
  }
  const queue = pieces.join('');
  const hold = queue !== inOrder;
  const level: StackLevel = { kind: 'stack', field, queue, hold, goal: { type: 'clear' } };
  const { solution } = search(level, start(level), { ...limitsOf(control), plainest: true });
  if (solution?.length !== count) return undefined;
  return { level, solution };
}

export function hasFewSolutions(level: StackLevel, control: Control): boolean {
  const most = Math.max(2, level.queue.length);
  const { count, exact } = search(level, start(level), { ...limitsOf(control), stopAt: most + 1 });
  return exact && count <= most;
}

/** A level that is slow to prove would be slow to edit too. */
const limitsOf = (control: Control): SearchLimits => ({
  budget: Math.ceil(defaultBudget / 10),
  control,
});

/** The queue lengths of the reference library. Short ones are the most usual, so they stand twice. */
const libraryCounts = [1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10];
const libraryLevelsPerStyle = 10;

export function referenceLibrary(): Demands[] {
  const random = seededRandom('stack', 'reference');
  const draftsOf = (count: number, style: Style): Draft[] =>
    firstSuccesses(libraryLevelsPerStyle, () => draftOf(count, style, random, unattended));
  return libraryCounts
    .flatMap((count) => styles.flatMap((style) => draftsOf(count, style)))
    .map(({ level, solution }) => measure(level, solution, unattended).demands);
}
