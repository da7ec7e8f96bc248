import { errorsOf, type Finding } from '../../kit/analysis.ts';
import { analysisInPhases, outcomeOf, walked, type Phases } from '../../kit/phases.ts';
import { inspect } from './findings/inspect.ts';
import {
  brokenIntention,
  findOtherSolutions,
  mostOthersShown,
} from './findings/other-solutions.ts';
import {
  findLeftovers,
  findWonStart,
  summaryOf,
  undecided,
  whyUnsolvable,
  withAddedPiece,
} from './findings/verdict.ts';
import { stackSchema, type StackLevel } from './level.ts';
import { lockedValuesOf } from './locks.ts';
import { ratingOf } from './rating/rating.ts';
import { intendedOf, placementsIn } from './solutions.ts';
import { defaultBudget, solve, type SearchLimits } from './solver/solve.ts';
import type { Placement, StackAnalysis } from './types.ts';
import { scriptOf, walkOf } from './walk.ts';

type Outcome = Pick<StackAnalysis, 'verdict' | 'solutions' | 'summary'>;
type Solved = Omit<StackAnalysis, keyof Outcome>;

/** Beyond this, a designer learns nothing from the count that is worth the wait. */
const mostCounted = 100;
/** For the count that comes with a verdict alone. */
const quickSteps = 2000;
/** A goal other than a clear mostly has solutions without end, of which two say enough. */
const looseStepsAfterTwo = 60_000;

export const analyse = analysisInPhases(
  { label: 'Stack', schema: stackSchema, defaultBudget, lockedValuesOf },
  analyseValid,
);

function analyseValid(level: StackLevel, phases: Phases<StackAnalysis>): StackAnalysis {
  const { count, budget, control, onPhase } = phases;
  const known = inspect(level);
  onPhase({ findings: known });
  // Searches that only add advice stay bounded, even when the count is not.
  const aside: SearchLimits = { budget, control };
  if (errorsOf({ findings: known }).length > 0) {
    onPhase(outcomeFor({ count: 0, exact: true }));
    return unsolved(true, withAddedPiece(level, known, aside));
  }
  const intended = intendedOf(level);
  const onSolvable = (): void => onPhase(outcomeFor({ count: 1, exact: false }));
  if (phases.verdictOnly) {
    const quick = solve(level, { control, budget: quickSteps, stopAt: mostCounted });
    if (quick.exact || quick.solution) onPhase(outcomeFor(quick));
  }
  if (intended) onSolvable();

  let shown: Placement[] | undefined;
  let solved: Solved | undefined;
  const onSolution = (plainest: Placement[]): void => {
    shown = intended ?? plainest;
    solved = solvedBy(level, shown, plainest, known, aside);
    onPhase(solved);
  };
  const isCounted = !phases.skipCount || level.mustBeUnique;
  const found = solve(level, {
    control,
    onSolvable,
    onSolution,
    plainest: true,
    // The rating goes by the solver's own solution if there is one, under any budget.
    budget: count ? Infinity : intended ? Math.max(budget, defaultBudget) : budget,
    stopAt: count ? Infinity : isCounted ? mostCounted : 1,
    stepsAfterTwo: count || level.goal.type === 'clear' ? Infinity : looseStepsAfterTwo,
    list: level.mustBeUnique ? mostOthersShown + 1 : 0,
  });
  const given = !found.solution && (intended ?? placementsIn(level, phases.known));
  if (given) onSolution(given);
  if (!solved || !shown) {
    onPhase(outcomeFor(found));
    return unsolved(found.exact, [
      ...(found.exact ? whyUnsolvable(level, aside) : [undecided()]),
      ...known,
    ]);
  }
  const others = level.mustBeUnique ? findOtherSolutions(level, shown, found) : [];
  const outcome = outcomeFor({
    count: Math.max(found.count, others[0]?.code === 'other-solution' ? 2 : 1),
    exact: found.exact,
  });
  return { ...outcome, ...solved, findings: [...others, ...solved.findings] };
}

function solvedBy(
  level: StackLevel,
  shown: Placement[],
  plainest: Placement[],
  known: Finding[],
  limits: SearchLimits,
): Solved {
  const walk = walkOf(level, shown);
  const solution = scriptOf(level, walk);
  const isBroken = level.intendedSolution !== undefined && !intendedOf(level);
  return {
    solution,
    ...walked(walk, ratingOf(level, plainest, limits.control)),
    findings: [
      ...(isBroken ? [brokenIntention(level, solution)] : []),
      ...findWonStart(level, limits),
      ...known,
      ...findLeftovers(level, walk),
    ],
  };
}

function unsolved(exact: boolean, findings: Finding[]): StackAnalysis {
  const outcome = outcomeFor({ count: 0, exact }, errorsOf({ findings })[0]);
  return { ...outcome, solution: null, ...walked(), findings };
}

function outcomeFor({ count, exact }: StackAnalysis['solutions'], cause?: Finding): Outcome {
  return outcomeOf({ count, exact }, summaryOf({ count, exact }, cause));
}
