/** What a level asks of a player: the demands behind its rating, and the techniques it needs. */
import type { Step } from '../../kit/analysis.ts';
import type { Budget } from '../../kit/budget.ts';
import type { Cell } from '../../kit/cell.ts';
import { sumOf } from '../../kit/collections.ts';
import type { Use } from '../../kit/design/search.ts';
import { turnBack, turnedCell } from '../../kit/grid.ts';
import { pitfallsOf, rate, type Rated, type RatingModel } from '../../kit/rating.ts';
import { counted } from '../../kit/words.ts';
import { Board, tent } from './board.ts';
import { canonicalPuzzleOf, type TentsLevel } from './level.ts';
import { reference } from './reference.ts';
import { techniques } from './techniques.ts';
import type { TentsAnalysis, TentsStep } from './types.ts';
import { walkOf, type Effort, type Walk } from './walk/walk.ts';

export const ratingModel: RatingModel = { version: '2', reference };

const weights = { deduction: 0.4, scarcity: 1 };
const directEffort = techniques.finishWithTents.effort;
/** Stands for each cell of a unique solution that the walk cannot reach. */
const guessing = { id: '', name: 'guessing', effort: 50, description: '' };

type Walked = Pick<Walk, 'efforts' | 'open'>;

/** How far a step lies beyond the direct rules. Each further option that is weighed adds a little. */
const workOf = ({ technique, choices }: Effort): number =>
  Math.max(technique.effort - directEffort, 0) * (1 + (choices - 1) / 20);

const withGuesses = ({ efforts, open }: Walked): Effort[] => [
  ...efforts,
  ...open.map((cell) => ({ technique: guessing, choices: 1, uses: 1, cells: [cell] })),
];

export function demandsOf(walk: Walked): Record<'peak' | 'deduction' | 'scarcity', number> {
  const efforts = withGuesses(walk);
  const hardest = efforts.reduce((most, it) => Math.max(most, it.technique.effort), directEffort);
  return {
    peak: Math.log2(hardest / directEffort),
    deduction: weights.deduction * Math.log2(1 + sumOf(efforts.map(workOf)) / hardest),
    scarcity: weights.scarcity * scarcityOf(efforts),
  };
}

/** The mean of one over the places where a step was on offer. Grass around a new tent needs no search. */
function scarcityOf(efforts: readonly Effort[]): number {
  const sought = efforts.filter(({ technique }) => technique.id !== techniques.surroundTent.id);
  // The last steps of any level are few, and plain to see.
  return sumOf(sought.map(({ uses }) => 1 / uses)) / (sought.length + 4);
}

/**
 * For a unique level, given its walk. Up to Neighbouring Lines a step takes every use at once, and so
 * is the same in every orientation. Harder ones take the first that they find, so a level that needs
 * them is walked again in its canonical turn.
 */
export function ratingOf(
  level: TentsLevel,
  tents: readonly number[],
  walk: Walked,
  budget: Budget,
): Rated {
  const board = new Board(level);
  let placeOf = (cell: number): Cell => board.placeOf(cell);
  const isPlain = ({ technique }: Effort): boolean =>
    technique.effort <= techniques.neighbouringLines.effort;
  const { puzzle, turn } = withGuesses(walk).every(isPlain)
    ? { puzzle: level, turn: 0 }
    : canonicalPuzzleOf(level);
  if (turn !== 0) {
    const turned = new Board(puzzle);
    const solution = tents.map((cell) =>
      turned.cellAt(turnedCell(board.placeOf(cell), turn, board)),
    );
    walk = walkOf(puzzle, solution, [], budget, { words: false });
    placeOf = (cell) => turnedCell(turned.placeOf(cell), turnBack(turn), turned);
  }
  const efforts = withGuesses(walk);
  const length = tents.filter((cell) => board.marks[cell] !== tent).length;
  const troubles = efforts
    .filter((effort) => workOf(effort) > 0)
    .map((effort): [Cell[], number] => [effort.cells.map(placeOf), workOf(effort) / effort.uses]);
  return {
    rating: rate(ratingModel, demandsOf(walk), length),
    hardness: { reason: reasonOf(efforts), pitfalls: pitfallsOf(troubles) },
  };
}

function reasonOf(efforts: readonly Effort[]): string {
  const hard = efforts.filter((effort) => workOf(effort) > 0);
  const offer =
    scarcityOf(efforts) > 0.5
      ? 'there is seldom more than one place to go on'
      : 'there are often several places to go on';
  if (hard.length === 0 && efforts.length < 5) return 'The direct rules solve it in a few steps.';
  if (hard.length === 0) return `The direct rules solve it, and ${offer}.`;
  const { technique } = hard.reduce((a, b) => (b.technique.effort > a.technique.effort ? b : a));
  if (technique === guessing) return 'The deductions stop short, so a player would have to guess.';
  const times = hard.filter((effort) => effort.technique.id === technique.id).length;
  const often = `in ${counted(times, 'step')}`;
  const others = hard.length - times;
  const besides = others > 0 ? ` and easier techniques in ${others} more` : '';
  return `It needs ${technique.name} ${often}${besides}, and ${offer}.`;
}

export function techniquesOf({ walk }: TentsAnalysis): string[] {
  return usesIn(walk).map(({ name }) => name);
}

/** Easiest first. */
export function usesIn(walk: readonly TentsStep[]): Use[] {
  const firsts = new Map<string | undefined, Cell[]>();
  for (const step of walk.toReversed()) {
    const subtraction = step.evidence?.clues ? [techniques.hiddenClue.id, step.evidence.by] : [];
    for (const rule of [...rulesOf([step]), ...subtraction]) firsts.set(rule, step.cells);
  }
  return Object.values(techniques).flatMap(({ id, name }) => {
    const cells = firsts.get(id);
    return cells ? { name, cells } : [];
  });
}

function rulesOf(steps: readonly Step[]): string[] {
  return steps.flatMap(({ rule, branches = [] }) => [
    rule,
    ...branches.flatMap((branch) => rulesOf(branch.steps)),
  ]);
}
