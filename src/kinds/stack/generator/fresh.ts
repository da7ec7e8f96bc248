import { unattended, type Control } from '../../../kit/control.ts';
import { firstSuccesses } from '../../../kit/generator.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import type { Demands } from '../../../kit/rating.ts';
import type { StackLevel } from '../level.ts';
import { measure } from '../rating/rating.ts';
import { rulesOf } from '../rules.ts';
import { defaultBudget, solve, type SearchLimits } from '../solver/solve.ts';
import type { Placement } from '../types.ts';
import { carve, type Carving, type Wishes } from './carve.ts';
import { comboSetUp, digSetUp, spinSetUp } from './set-ups.ts';

export interface Solved {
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

/** What is asked for besides the pieces. The numbers of a lines or combo goal follow from those. */
export interface Terms extends Pick<StackLevel, 'goal' | 'rules' | 'useAll'> {
  startsHeld?: boolean;
  wishes?: Wishes;
}

export function setUpOf(
  count: number,
  terms: Terms,
  style: Style,
  random: Random,
): Carving | undefined {
  const { goal } = terms;
  if (goal.type === 'dig') return digSetUp(count, random);
  if (goal.type === 'combo') return comboSetUp(count, rulesOf(terms), random);
  if (goal.type === 'spin') return spinSetUp(count, goal, random);
  return carve(count, rulesOf(terms).softDrop ? style.twists : 0, random, terms.wishes);
}

/** A level that uses every piece, if this try gives one. It does not depend on the rating table. */
export function freshLevel(
  count: number,
  style: Style,
  random: Random,
  control: Control,
  terms: Terms = { goal: { type: 'clear' } },
): Solved | undefined {
  control.checkpoint();
  const carving = setUpOf(count, terms, style, random);
  if (!carving) return undefined;
  const { field, pieces } = carving;
  const inOrder = pieces.join('');
  // A piece that comes early waits in hold, for one turn or for several.
  for (let index = pieces.length - 1; index > 0; index--) {
    if (random.below(100) >= style.swaps) continue;
    [pieces[index - 1], pieces[index]] = [pieces[index], pieces[index - 1]];
  }
  const queue = pieces.join('');
  const { startsHeld, goal, wishes: _, ...others } = terms;
  const level: StackLevel = {
    kind: 'stack',
    field,
    queue: queue.slice(startsHeld ? 1 : 0),
    hold: startsHeld === true || queue !== inOrder,
    goal: {
      ...goal,
      ...(goal.type === 'combo' && { clears: count }),
      ...(goal.type === 'lines' && { lines: field.length }),
    },
    ...others,
    ...(startsHeld && { held: pieces[0] }),
  };
  const { solution } = solve(level, { ...limitsOf(control), plainest: true });
  if (solution?.length !== count) return undefined;
  return { level, solution };
}

/** A level that is slow to prove would be slow to edit too. */
export const limitsOf = (control: Control): SearchLimits => ({
  budget: Math.ceil(defaultBudget / 10),
  control,
});

/** The queue lengths of the reference library. Short ones are the most usual, so they stand twice. */
const libraryCounts = [1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10];
const libraryLevelsPerStyle = 10;

export function referenceLibrary(): Demands[] {
  const random = seededRandom('stack', 'reference');
  const draftsOf = (count: number, style: Style): Solved[] =>
    firstSuccesses(libraryLevelsPerStyle, () => freshLevel(count, style, random, unattended));
  return libraryCounts
    .flatMap((count) => styles.flatMap((style) => draftsOf(count, style)))
    .map(({ level, solution }) => measure(level, solution, unattended).demands);
}
