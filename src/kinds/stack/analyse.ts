import { errorsOf, type Finding } from '../../kit/analysis.ts';
import { analysisInPhases, outcomeOf, walked, type Phases } from '../../kit/phases.ts';
import { inspect } from './findings/inspect.ts';
import {
  findLeftovers,
  findWonStart,
  summaryOf,
  undecided,
  whyUnsolvable,
  withAddedPiece,
} from './findings/verdict.ts';
import { stackSchema, type StackLevel } from './level.ts';
import { start } from './moves.ts';
import { ratingOf } from './rating/rating.ts';
import { defaultBudget, search, type SearchLimits } from './solver/solve.ts';
import type { StackAnalysis } from './types.ts';
import { scriptOf, walkOf } from './walk.ts';

type Outcome = Pick<StackAnalysis, 'verdict' | 'solutions' | 'summary'>;

/** Beyond this, a designer learns nothing from the count that is worth the wait. */
const mostCounted = 100;
/** For the count that comes with a verdict alone. */
const quickSteps = 2000;

export const analyse = analysisInPhases(
  { label: 'Stack', schema: stackSchema, defaultBudget },
  analyseValid,
);

function analyseValid(level: StackLevel, phases: Phases<StackAnalysis>): StackAnalysis {
  const { count, budget, control, onPhase } = phases;
  const known = inspect(level);
  onPhase({ findings: known });
  const limits: SearchLimits = { budget: count ? Infinity : budget, control };
  // Searches that only add advice stay bounded, even when the count is not.
  const aside: SearchLimits = { budget, control };
  if (errorsOf({ findings: known }).length > 0) {
    onPhase(outcomeFor({ count: 0, exact: true }));
    return unsolved(true, withAddedPiece(level, known, aside));
  }
  if (phases.verdictOnly) {
    const quick = search(level, start(level), { control, budget: quickSteps, stopAt: mostCounted });
    if (quick.exact || quick.solution) onPhase(outcomeFor(quick));
  }

  const onSolvable = (): void => onPhase(outcomeFor({ count: 1, exact: false }));
  const first = search(level, start(level), { ...limits, plainest: true, onSolvable });
  if (!first.solution) {
    onPhase(outcomeFor(first));
    const causes = first.exact ? whyUnsolvable(level, aside) : [undecided()];
    return unsolved(first.exact, [...causes, ...known]);
  }

  const walk = walkOf(level, first.solution);
  const solved = {
    solution: scriptOf(level, walk),
    ...walked(walk, ratingOf(level, first.solution, control)),
    findings: [...findWonStart(level, aside), ...known, ...findLeftovers(level, walk)],
  };
  onPhase(solved);
  if (phases.skipCount) return { ...outcomeFor({ count: 1, exact: false }), ...solved };

  const all = search(level, start(level), { ...limits, stopAt: count ? Infinity : mostCounted });
  return { ...outcomeFor({ count: Math.max(all.count, 1), exact: all.exact }), ...solved };
}

function unsolved(exact: boolean, findings: Finding[]): StackAnalysis {
  const outcome = outcomeFor({ count: 0, exact }, errorsOf({ findings })[0]);
  return { ...outcome, solution: null, ...walked(), findings };
}

function outcomeFor({ count, exact }: StackAnalysis['solutions'], cause?: Finding): Outcome {
  return outcomeOf({ count, exact }, summaryOf({ count, exact }, cause));
}
