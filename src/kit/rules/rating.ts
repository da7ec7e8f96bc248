/** What a grid level asks of a player: its hardest step, the sum of its hard steps, and how few are on offer. */
import { tiers, type Tier } from '../analysis.ts';
import { Budget } from '../budget.ts';
import type { Cell } from '../cell.ts';
import { sumOf } from '../collections.ts';
import type { Control } from '../control.ts';
import { turnBack, turnedCell, turnedLetters } from '../grid.ts';
import { pitfallsOf, rate, type Rated, type RatingModel } from '../rating.ts';
import { counted } from '../words.ts';
import { canonicalOf, open, type GridLevel } from './board.ts';
import type { GridDefinition } from './definition.ts';
import { Model } from './model.ts';
import { stepsFrom, walkBudget, type Walked } from './walk.ts';

/** Efforts mean the same in every grid kind, so one scale serves: the rules alone are easy, and a long trial is hard. */
const usualReference = [1, 2.8, 4.2, 5.5];

export function ratingModelOf({ rating = {} }: GridDefinition): RatingModel {
  return { version: String(rating.version ?? 1), reference: rating.reference ?? usualReference };
}

export const isPlain = ({ definition, parts }: Model, { effort, grounds }: Walked): boolean =>
  effort === 1 && (definition.rules[parts[grounds[0]].rule]?.isPlain ?? false);

export const walkOf = (model: Model, solution: readonly string[], control: Control): Walked[] => [
  ...stepsFrom(model, solution, new Budget(walkBudget, control)),
];

/**
 * Steps break ties by their place, so a puzzle is always rated in the same orientation. Once it is past
 * the tier `ceiling`, the walk stops, and `unwalked` is the share of the board that was left.
 */
export function ratedWalkOf(
  definition: GridDefinition,
  level: GridLevel,
  solution: readonly string[],
  control: Control,
  ceiling: Tier = 'expert',
): Rated & { walk: Walked[]; unwalked: number; turn: number } {
  const { puzzle, turn } = canonicalOf(definition, level);
  const model = new Model(definition, puzzle);
  const most = ratingModelOf(definition).reference[tiers.indexOf(ceiling)] ?? Infinity;
  const walk: Walked[] = [];
  let [peak, work, settled] = [0, 0, 0];
  const deductionOf = (): number => 0.5 * Math.log2(1 + work);
  for (const step of stepsFrom(
    model,
    turnedLetters(solution, turn),
    new Budget(walkBudget, control),
  )) {
    walk.push(step);
    [peak, work, settled] = [
      Math.max(peak, Math.log2(step.effort)),
      work + step.effort - 1,
      settled + step.literals.length,
    ];
    if (peak + deductionOf() > most + 0.1) break;
  }
  const unwalked =
    peak + deductionOf() > most + 0.1 ? Math.max(0, 1 - settled / model.variables) : 0;
  const sought = walk.filter((step) => !isPlain(model, step));
  const hardest = walk.reduce<Walked | undefined>(
    (most, step) => (step.effort > (most?.effort ?? 1) ? step : most),
    undefined,
  );
  const demands = {
    peak,
    deduction: deductionOf(),
    // The last steps of any level are few, and plain to see.
    scarcity: sumOf(sought.map(({ offers }) => 1 / offers)) / (sought.length + 4),
  };
  const blank = definition.firstIsBlank ? model.letters[0] : '';
  const placed = turnedLetters(solution, turn).join('');
  const length = [...model.start.join('')].filter(
    (letter, at) => letter === open && placed[at] !== blank,
  ).length;
  const placeOf = (literal: number): Cell =>
    turnedCell(model.cellOf(literal), turnBack(turn), model.board);
  const troubles = walk
    .filter(({ effort }) => effort > 1)
    .map(({ literals, effort, offers }): [Cell[], number] => [
      literals.map(placeOf),
      (effort - 1) / offers,
    ]);
  const times = walk.filter(({ technique }) => technique === hardest?.technique).length;
  const offer =
    demands.scarcity > 0.5
      ? 'there is seldom more than one place to go on'
      : 'there are often several places to go on';
  const needs = hardest
    ? `It needs ${hardest.technique} in ${counted(times, 'step')}`
    : 'The rules alone solve it';
  const reason =
    hardest?.technique === 'Guess'
      ? 'The deductions stop short, so a player would have to guess.'
      : `${needs}, and ${offer}.`;
  return {
    rating: rate(ratingModelOf(definition), demands, length),
    hardness: { reason, pitfalls: pitfallsOf(troubles) },
    walk,
    unwalked,
    turn,
  };
}
