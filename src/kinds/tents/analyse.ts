import type { Finding } from '../../kit/analysis.ts';
import { Budget } from '../../kit/budget.ts';
import { analysisInPhases, walked, type Phases } from '../../kit/phases.ts';
import { rate } from '../../kit/rating.ts';
import { Board } from './board.ts';
import { diagnose } from './findings/diagnosis.ts';
import { findDraftFaults } from './findings/drafting.ts';
import { findImpossibilities } from './findings/impossibilities.ts';
import { findVerdictFaults, summaryOf, unfinishedWalk } from './findings/verdict.ts';
import { tentsSchema, type TentsLevel } from './level.ts';
import { measuresOf, ratingModel } from './rating.ts';
import { defaultBudget, Solver } from './solver/solver.ts';
import type { TentsAnalysis } from './types.ts';
import { walkOf } from './walk/walk.ts';

/** Unless asked for all, counting stops here. */
const mostCounted = 20;
/** For the count that comes with a verdict alone. */
const quickSteps = 100_000;

type VerdictFields = Omit<TentsAnalysis, 'walk' | 'metrics' | 'rating'>;

export const analyse = analysisInPhases(
  { label: 'Tents', schema: tentsSchema, defaultBudget },
  analyseValid,
);

function analyseValid(level: TentsLevel, phases: Phases<TentsAnalysis>): TentsAnalysis {
  const { budget: steps, count, control, onPhase } = phases;
  const board = new Board(level);
  const subject = { level, board, spots: board.spots() };
  const drafting = findDraftFaults(subject);
  const causes = findImpossibilities(subject);
  onPhase({ findings: [...drafting, ...causes] });

  const unsolvable = (): TentsAnalysis => {
    const outcome = { verdict: 'none', solutions: { count: 0, exact: true } } as const;
    onPhase({ ...outcome, summary: summaryOf(board, outcome) });
    const diagnosis = diagnose(subject, drafting, causes, steps, control);
    const unsolved = { solution: null, otherSolution: null, undecided: [] };
    return { ...outcome, ...unsolved, ...diagnosis, ...walked() };
  };
  if (causes.length > 0) return unsolvable();

  const budget = new Budget(count ? Infinity : steps, control);
  const solver = new Solver(board, budget);
  const remarks: Finding[] = [];
  const verdictFields = (
    total = solver.solutions.length,
    exact = solver.isExhausted,
  ): VerdictFields => {
    const [first, second] = solver.solutions;
    const outcome = { verdict: solver.verdict, solutions: { count: total, exact } };
    return {
      ...outcome,
      solution: first ? board.solutionWith(first) : null,
      otherSolution: second ? board.solutionWith(second) : null,
      undecided: board.placesOf(solver.undecided),
      summary: summaryOf(board, outcome),
      findings: [...drafting, ...findVerdictFaults(subject, solver), ...remarks],
    };
  };
  solver.findUpTo(2);
  if (solver.verdict === 'none') return unsolvable();
  const isMultiple = solver.verdict === 'multiple';
  if (isMultiple && phases.verdictOnly) {
    budget.allow(quickSteps);
    solver.findUpTo(mostCounted + 1);
  }
  onPhase(verdictFields());
  if (solver.solutions.length === 0) return { ...verdictFields(), ...walked() };

  // What follows the verdict gets a share of the budget each, so that it cannot starve the rest.
  if (isMultiple) {
    budget.allow(count ? Infinity : steps / 8);
    solver.findDifferences();
    onPhase(verdictFields());
  }

  const walkBudget = new Budget(isMultiple ? steps / 16 : steps / 2, control);
  const {
    steps: walk,
    efforts,
    open,
  } = walkOf(board, solver.solutions[0], solver.undecided, walkBudget);
  const unreached = solver.verdict === 'unique' ? open : [];
  if (unreached.length > 0) remarks.push(unfinishedWalk(board, unreached));
  const isRated = board.trees.length > 0 && walk.length + unreached.length > 0;
  const measures = measuresOf(board, efforts, unreached.length);
  const rated = walked(walk, isRated ? rate(ratingModel, measures) : null);
  if (!isMultiple) return { ...verdictFields(), ...rated };
  onPhase(rated);

  budget.allow(count ? Infinity : steps / 16);
  solver.findUpTo(mostCounted + 1);
  const counted = count ? verdictFields(solver.countAll(control), true) : verdictFields();
  return { ...counted, ...rated };
}
