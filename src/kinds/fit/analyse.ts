import { metricsOf, verdictOf } from '../../kit/analysis.ts';
import { cellsOf } from '../../kit/cell.ts';
import { unattended } from '../../kit/control.ts';
import type { AnalyseOptions } from '../../kit/kind.ts';
import { parseWith } from '../../kit/level.ts';
import { rate } from '../../kit/rating.ts';
import { findBrokenPieces, findCoverFaults } from './findings/cut.ts';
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
import { measuresOf, weights } from './measures.ts';
import { checkOpening, figuresOf } from './opening/check.ts';
import { reference } from './reference.ts';
import { looksOf, shapeOf } from './shape.ts';
import { adopted, problemOf, solutionOf } from './solution.ts';
import { defaultBudget } from './solver/budget.ts';
import { turnsNeeded, whyNoTiling } from './solver/causes.ts';
import type { TilingCount, TilingProblem } from './solver/problem.ts';
import { countTilings } from './solver/tilings.ts';
import type { FitAnalysis, FitFinding } from './types.ts';
import { walkOf } from './walk.ts';

type Options = AnalyseOptions<FitAnalysis>;
type Outcome = Pick<FitAnalysis, 'verdict' | 'solutions' | 'summary'>;

/** What is known without a search. */
interface Inspection {
  level: FitLevel;
  broken: FitFinding[];
  cover: FitFinding[];
  seats: FitFinding[];
  opening: FitAnalysis['opening'];
}

export function analyse(raw: FitLevel, options: Options = {}): FitAnalysis {
  const level = parseWith(fitSchema, raw, 'Not a valid Fit level');
  const hasPieces = level.pieces.length > 0;
  const inspection: Inspection = {
    level,
    broken: findBrokenPieces(level),
    cover: hasPieces ? findCoverFaults(level) : [],
    seats: checkOpening(level),
    opening: figuresOf(level),
  };
  const isCover =
    hasPieces && level.pieces.every(({ home }) => home) && inspection.cover.length === 0;
  const analysis = (isCover ? analyseCover : analyseBySearch)(inspection, options);
  options.onPhase?.(analysis);
  return analysis;
}

/** The pieces fill the board at their homes, so there is a tiling whatever the search finds. */
function analyseCover(
  { level, broken, seats, opening }: Inspection,
  options: Options,
): FitAnalysis {
  const findings = [...broken, ...seats];
  options.onPhase?.({ findings, opening });

  const walk = broken.length === 0 ? walkOf(level) : [];
  const walked = {
    solution: solutionOf(level, level.pieces),
    walk,
    metrics: metricsOf(walk),
    rating: walk.length > 0 ? rate({ weights, reference }, measuresOf(level, walk)) : null,
  };
  options.onPhase?.({ ...outcomeOf({ count: 1, exact: false }), ...walked });
  if (options.skipCount) {
    return { ...outcomeOf({ count: 1, exact: false }), ...walked, findings, opening };
  }

  const found = search(problemOf(level), options);
  const outcome = outcomeOf({ ...found, count: Math.max(found.count, 1) });
  const remarks = outcome.verdict === 'multiple' ? [severalTilings(outcome.solutions)] : [];
  return { ...outcome, ...walked, findings: [...findings, ...remarks], opening };
}

/** Some pieces are loose or astray, so only the solver can tell whether they fill the board. */
function analyseBySearch(inspection: Inspection, options: Options): FitAnalysis {
  const { level, broken, cover, seats, opening } = inspection;
  const { budget = defaultBudget, control = unattended, onPhase } = options;
  const problem = problemOf(level);
  const causes = findingsOfCauses(level, whyNoTiling(problem));
  const isLoose = level.pieces.some(({ home }) => !home);
  // The faults of a finished cut already point at the cells to mend.
  const shown = causes.filter(
    ({ code }) => isLoose || cover.length === 0 || code === 'empty-board',
  );
  onPhase?.({ findings: [...broken, ...cover, ...shown, ...seats], opening });

  const found: TilingCount =
    causes.length > 0 ? { count: 0, exact: true, tilings: [] } : search(problem, options);
  const tiled = found.tilings.length > 0 ? adopted(level, found.tilings[0]) : undefined;
  const verdict = verdictOf(found);
  const remarks: FitFinding[] = [];
  if (verdict === 'none') {
    const turns = turnsNeeded(problem, { budget, control });
    if (turns) remarks.push(needsTurning(turns));
    else if (isLoose && causes.length === 0) remarks.push(noTiling());
  } else if (isLoose) remarks.push(noSolutionChosen(level, tiled));
  const reason = remarks.at(0) ?? causes.at(0);
  if (verdict === 'multiple') remarks.push(severalTilings(found));
  const offered = cover.map((fault) =>
    tiled ? { ...fault, fixes: [adoption(tiled), ...fault.fixes] } : fault,
  );
  return {
    ...outcomeOf(found, reason),
    solution: tiled ? solutionOf(level, tiled) : null,
    walk: [],
    metrics: metricsOf([]),
    rating: null,
    findings: [...broken, ...offered, ...remarks, ...shown, ...seats],
    opening,
  };
}

function outcomeOf(found: FitAnalysis['solutions'], reason?: FitFinding): Outcome {
  const { count, exact, upToSymmetry } = found;
  const solutions = { count, exact, ...(upToSymmetry !== undefined && { upToSymmetry }) };
  return { verdict: verdictOf(solutions), solutions, summary: summaryOf(solutions, reason) };
}

/** Dragging a seat changes nothing that the search reads, so its last answer is kept. */
let lastSearch: { question: string; answer: TilingCount } | undefined;

function search(problem: TilingProblem, options: Options): TilingCount {
  const { count = false, control = unattended } = options;
  const budget = count ? Infinity : (options.budget ?? defaultBudget);
  const upToSymmetry = count && isSymmetric(problem);
  const question = JSON.stringify([problem, String(budget), upToSymmetry]);
  if (lastSearch?.question !== question) {
    const answer = countTilings(problem, { budget, keep: 1, upToSymmetry, control });
    lastSearch = { question, answer };
  }
  return lastSearch.answer;
}

function isSymmetric({ outline, turns }: TilingProblem): boolean {
  return new Set(looksOf(shapeOf(cellsOf(outline)).shape, turns)).size < turns;
}
