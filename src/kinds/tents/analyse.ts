import type { Finding } from '../../kit/analysis.ts';
import { Budget } from '../../kit/budget.ts';
import { unattended } from '../../kit/control.ts';
import type { AnalyseOptions } from '../../kit/kind.ts';
import { analysisInPhases, walked, type Phases } from '../../kit/phases.ts';
import { diagnose } from './findings/diagnosis.ts';
import { causesInPlan, findDraftFaults } from './findings/drafting.ts';
import { subjectOf } from './findings/finding.ts';
import { findImpossibilities } from './findings/impossibilities.ts';
import { findVerdictFaults, summaryOf, unfinishedWalk } from './findings/verdict.ts';
import { tentsSchema, type TentsLevel } from './level.ts';
import { lockedValuesOf } from './locks.ts';
import { ratingOf } from './rating.ts';
import { defaultBudget, Solver } from './solver/solver.ts';
import type { TentsAnalysis } from './types.ts';
import { walkOf } from './walk/walk.ts';

/** Unless asked for all, counting stops here. */
const mostCounted = 20;
/** For the count that comes with a verdict alone. */
const quickSteps = 100_000;

type VerdictFields = Omit<TentsAnalysis, 'walk' | 'metrics' | 'rating' | 'hardness'>;

export const analyse = analysisInPhases(
  { label: 'Tents', schema: tentsSchema, defaultBudget, lockedValuesOf },
  analyseValid,
);

function analyseValid(level: TentsLevel, phases: Phases<TentsAnalysis>): TentsAnalysis {
  const { budget: steps, count, control, onPhase } = phases;
  const subject = subjectOf(level);
  const { board } = subject;
  const drafting = findDraftFaults(subject);
  const causes = causesInPlan(subject, drafting, findImpossibilities(subject));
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

  // A unique level has one walk and one rating, under any budget that decides it.
  const walkBudget = (): Budget => new Budget(isMultiple ? steps / 16 : defaultBudget / 2, control);
  const [tents] = solver.solutions;
  const walk = walkOf(level, tents, solver.undecided, walkBudget());
  const isUnique = solver.verdict === 'unique';
  if (isUnique && walk.open.length > 0) remarks.push(unfinishedWalk(board, walk.open));
  const isRated = isUnique && board.trees.length > 0 && walk.steps.length + walk.open.length > 0;
  const rated = walked(
    walk.steps,
    isRated ? ratingOf(level, tents, walk, walkBudget()) : undefined,
  );
  if (!isMultiple) return { ...verdictFields(), ...rated };
  onPhase(rated);

  budget.allow(count ? Infinity : steps / 16);
  solver.findUpTo(mostCounted + 1);
  const counted = count ? verdictFields(solver.countAll(control), true) : verdictFields();
  return { ...counted, ...rated };
}

export function listSolutions(
  level: TentsLevel,
  most: number,
  { budget = defaultBudget, control = unattended }: AnalyseOptions,
): string[][] {
  const subject = subjectOf(level);
  const { board } = subject;
  if (findImpossibilities(subject).length > 0) return [];
  const solver = new Solver(board, new Budget(budget, control));
  solver.findUpTo(most);
  return solver.solutions.map((tents) => board.solutionWith(tents));
}
