import { verdictOf } from '../../kit/analysis.ts';
import { unattended } from '../../kit/control.ts';
import type { AnalyseOptions } from '../../kit/kind.ts';
import { analysisInPhases, outcomeOf, walked, type Phases } from '../../kit/phases.ts';
import { findAllGiven, findBrokenPieces, findCoverFaults } from './findings/cut.ts';
import {
  adoption,
  findingsOfCauses,
  needsTurning,
  noSolutionChosen,
  noTiling,
  severalTilings,
  summaryOf,
} from './findings/verdict.ts';
import { fitSchema, type FitLevel } from './level.ts';
import { lockedValuesOf } from './locks.ts';
import { checkOpening, figuresOf } from './opening/check.ts';
import { ratingOf } from './rating/rating.ts';
import { withoutGiven } from './shape.ts';
import { adopted, problemOf, solutionOf } from './solution.ts';
import { turnsNeeded, whyNoTiling } from './solver/causes.ts';
import type { TilingCount, TilingProblem } from './solver/problem.ts';
import { countTilings, defaultBudget } from './solver/tilings.ts';
import type { FitAnalysis, FitFinding } from './types.ts';
import { walkOf } from './walk.ts';

type Options = Phases<FitAnalysis>;
type Outcome = Pick<FitAnalysis, 'verdict' | 'solutions' | 'summary'>;

/** What is known without a search. */
interface Inspection {
  level: FitLevel;
  broken: FitFinding[];
  cover: FitFinding[];
  seats: FitFinding[];
  opening: FitAnalysis['opening'];
}

export const analyse = analysisInPhases(
  { label: 'Fit', schema: fitSchema, defaultBudget, lockedValuesOf },
  analyseValid,
);

function analyseValid(level: FitLevel, options: Options): FitAnalysis {
  const hasPieces = level.pieces.length > 0;
  const inspection: Inspection = {
    level,
    broken: [...findBrokenPieces(level), ...findAllGiven(level)],
    cover: hasPieces ? findCoverFaults(level) : [],
    seats: checkOpening(level),
    opening: figuresOf(level),
  };
  const isCover =
    hasPieces && level.pieces.every(({ home }) => home) && inspection.cover.length === 0;
  return (isCover ? analyseCover : analyseBySearch)(inspection, options);
}

/** The pieces fill the board at their homes, so there is a tiling whatever the search finds. */
function analyseCover(
  { level, broken, seats, opening }: Inspection,
  options: Options,
): FitAnalysis {
  const findings = [...broken, ...seats];
  const counted = (): Outcome => {
    const found = search(problemOf(level), options);
    return outcomeFor(found.count > 0 ? found : { ...found, count: 1, upToSymmetry: 1 });
  };
  options.onPhase({ findings, opening });
  if (options.verdictOnly) options.onPhase(counted());

  const walk = broken.length === 0 ? walkOf(withoutGiven(level)) : [];
  const rated = walk.length > 0 ? ratingOf(withoutGiven(level), options.control) : undefined;
  const solved = { solution: solutionOf(level, level.pieces), ...walked(walk, rated) };
  const uncounted = { ...outcomeFor({ count: 1, exact: false }), ...solved };
  if (options.skipCount) return { ...uncounted, findings, opening };
  options.onPhase(uncounted);

  const outcome = counted();
  const remarks = severalTilings(outcome.solutions, true);
  return { ...outcome, ...solved, findings: [...findings, ...remarks], opening };
}

/** Some pieces are loose or astray, so only the solver can tell whether they fill the board. */
function analyseBySearch(inspection: Inspection, options: Options): FitAnalysis {
  const { level, broken, cover, seats, opening } = inspection;
  const { budget, control, onPhase } = options;
  const problem = problemOf(level);
  const causes = findingsOfCauses(level, whyNoTiling(problem));
  const isLoose = level.pieces.some(({ home }) => !home);
  // The faults of a finished cut already point at the cells to mend.
  const shown = causes.filter(
    ({ code }) => isLoose || cover.length === 0 || code === 'empty-board',
  );
  onPhase({ findings: [...broken, ...cover, ...shown, ...seats], opening });

  const found: TilingCount =
    causes.length > 0 ? { count: 0, exact: true, tilings: [] } : search(problem, options);
  const tiled = found.tilings.length > 0 ? adopted(level, found.tilings[0]) : undefined;
  const verdict = verdictOf(found);
  const remarks: FitFinding[] = [];
  if (verdict === 'none') {
    onPhase(outcomeFor(found));
    const turns = turnsNeeded(problem, { budget, control });
    if (turns) remarks.push(needsTurning(turns));
    else if (isLoose && causes.length === 0) remarks.push(noTiling());
  } else if (isLoose) remarks.push(noSolutionChosen(level, tiled));
  const reason = remarks.at(0) ?? causes.at(0);
  remarks.push(...severalTilings(found, false));
  const offered = cover.map((fault) =>
    tiled ? { ...fault, fixes: [adoption(tiled), ...fault.fixes] } : fault,
  );
  return {
    ...outcomeFor(found, reason),
    solution: tiled ? solutionOf(level, tiled) : null,
    ...walked(),
    findings: [...broken, ...offered, ...remarks, ...shown, ...seats],
    opening,
  };
}

function outcomeFor(found: FitAnalysis['solutions'], reason?: FitFinding): Outcome {
  const { count, exact, upToSymmetry = count } = found;
  const solutions = { count, exact, ...(exact && { upToSymmetry }) };
  return outcomeOf(solutions, summaryOf(solutions, reason));
}

/** Dragging a seat changes nothing that the search reads, so its last answer is kept. */
let lastSearch: { question: string; answer: TilingCount } | undefined;

function search(problem: TilingProblem, options: Options): TilingCount {
  const { count, control } = options;
  const budget = count ? Infinity : options.budget;
  const question = JSON.stringify([problem, String(budget)]);
  if (lastSearch?.question !== question) {
    const answer = countTilings(problem, { budget, keep: 1, upToSymmetry: true, control });
    lastSearch = { question, answer };
  }
  return lastSearch.answer;
}

export function listSolutions(
  level: FitLevel,
  most: number,
  { budget = defaultBudget, control = unattended }: AnalyseOptions,
): string[][] {
  const problem = problemOf(level);
  if (whyNoTiling(problem).length > 0) return [];
  const { tilings } = countTilings(problem, { budget, keep: most, stopAt: most, control });
  return tilings.map((tiling) => solutionOf(level, adopted(level, tiling)));
}
