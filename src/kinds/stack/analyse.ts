import { errorsOf, metricsOf, verdictOf, type Finding } from '../../kit/analysis.ts';
import { unattended } from '../../kit/control.ts';
import type { AnalyseOptions } from '../../kit/kind.ts';
import { parseWith } from '../../kit/level.ts';
import { rate } from '../../kit/rating.ts';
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
import { measuresOf, weights } from './measures.ts';
import { start } from './moves.ts';
import { reference } from './reference.ts';
import { search, type Effort } from './search.ts';
import { defaultBudget } from './solver/budget.ts';
import type { StackAnalysis } from './types.ts';
import { scriptOf, walkOf } from './walk.ts';

type Options = AnalyseOptions<StackAnalysis>;
type Outcome = Pick<StackAnalysis, 'verdict' | 'solutions' | 'summary'>;

/** Beyond this, a designer learns nothing from the count that is worth the wait. */
const mostCounted = 100;

export function analyse(raw: StackLevel, options: Options = {}): StackAnalysis {
  const level = parseWith(stackSchema, raw, 'Not a valid Stack level');
  const findings = inspect(level);
  options.onPhase?.({ findings });
  const analysis = analyseBySearch(level, findings, options);
  options.onPhase?.(analysis);
  return analysis;
}

function analyseBySearch(level: StackLevel, known: Finding[], options: Options): StackAnalysis {
  const { count = false, budget = defaultBudget, control = unattended, onPhase } = options;
  const effort: Effort = { budget: count ? Infinity : budget, control };
  // Searches that only add advice stay bounded, even when the count is not.
  const aside: Effort = { budget, control };
  if (errorsOf({ findings: known }).length > 0) {
    return unsolved(true, withAddedPiece(level, known, aside));
  }

  const onSolvable = (): void => onPhase?.(outcomeOf({ count: 1, exact: false }));
  const first = search(level, start(level), { ...effort, plainest: true, onSolvable });
  if (!first.solution) {
    onPhase?.(outcomeOf(first));
    const causes = first.exact ? whyUnsolvable(level, aside) : [undecided()];
    return unsolved(first.exact, [...causes, ...known]);
  }

  const walk = walkOf(level, first.solution);
  const walked = {
    solution: scriptOf(level, walk),
    walk,
    metrics: metricsOf(walk),
    rating: rate({ weights, reference }, measuresOf(walk)),
    findings: [...findWonStart(level, aside), ...known, ...findLeftovers(level, walk)],
  };
  onPhase?.(walked);
  if (options.skipCount) return { ...outcomeOf({ count: 1, exact: false }), ...walked };

  const all = search(level, start(level), { ...effort, stopAt: count ? Infinity : mostCounted });
  return { ...outcomeOf({ count: Math.max(all.count, 1), exact: all.exact }), ...walked };
}

function unsolved(exact: boolean, findings: Finding[]): StackAnalysis {
  const outcome = outcomeOf({ count: 0, exact }, errorsOf({ findings })[0]);
  return { ...outcome, solution: null, walk: [], metrics: metricsOf([]), rating: null, findings };
}

function outcomeOf({ count, exact }: StackAnalysis['solutions'], cause?: Finding): Outcome {
  const solutions = { count, exact };
  return { verdict: verdictOf(solutions), solutions, summary: summaryOf(solutions, cause) };
}
