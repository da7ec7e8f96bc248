/** The whole answer for a grid level: the verdict first, and then its cause, or its walk and rating. */
import type { Analysis, Finding } from '../analysis.ts';
import { Budget } from '../budget.ts';
import { distinct, regionsLargestFirst, type Cell } from '../cell.ts';
import type { Control } from '../control.ts';
import { conflictAmong } from '../design/locks.ts';
import { finding } from '../findings.ts';
import { outcomeOf, walked, type Phases } from '../phases.ts';
import { counted, figure } from '../words.ts';
import { cellsAbout, open, textOf, type GridLevel } from './board.ts';
import type { GridDefinition, GridMove } from './definition.ts';
import { Model, oneValue, type Part } from './model.ts';
import { ratedWalkOf, walkOf } from './rating.ts';
import { stepOf, type GridStep } from './sentences.ts';
import { Solver, totalsAtOdds } from './solver.ts';
import { stepsFrom } from './walk.ts';

export interface GridAnalysis extends Analysis<string[], GridMove> {
  walk: GridStep[];
  /** With several solutions: a second one, and the cells in which they differ. */
  otherSolution: string[] | null;
  undecided: Cell[];
}

/** How many solutions are counted unasked, and how many when a count is asked for. */
const [usuallyCounted, mostCounted] = [20, 100_000];
const diagnosisSteps = 10_000_000;
const mostQuoted = 5;

export function analyseGrid(
  definition: GridDefinition,
  level: GridLevel,
  phases: Phases<GridAnalysis>,
  isUnstarted: boolean,
): GridAnalysis {
  const { count, skipCount, control, onPhase } = phases;
  const model = new Model(definition, level);
  const budget = new Budget(count ? Infinity : phases.budget, control);
  const [odds, found] = [totalsAtOdds(model), [] as string[][]];
  const solver = new Solver(model, budget);
  let isAll = odds !== undefined || solver.findUpTo(2, found);
  const outcome = (): ReturnType<typeof outcomeOf> =>
    outcomeOf({ count: found.length, exact: isAll }, summaryOf(found.length, isAll));
  const drafting = isUnstarted
    ? [finding('empty-board', 'Empty board', 'Draw on the board, or complete this level.')]
    : splitRegions(model);
  const early =
    found.length > 1 && !isUnstarted
      ? [finding('several-solutions', 'Several solutions', 'A player would have to guess.')]
      : [];
  onPhase({ ...outcome(), findings: [...drafting, ...early] });

  const answer = (findings: Finding[], undecided: Cell[] = []): GridAnalysis => ({
    ...outcome(),
    ...walked<GridStep>(),
    solution: found.at(0) ?? null,
    otherSolution: found.at(1) ?? null,
    undecided,
    findings: isUnstarted ? drafting : [...drafting, ...findings],
  });
  if (found.length > 1) {
    if (!count) budget.allow(diagnosisSteps);
    if (!skipCount) isAll = solver.findUpTo(count ? mostCounted : usuallyCounted + 1, found);
    const cells = undecidedOf(model, found, isAll || skipCount ? undefined : control);
    const message = `The clues leave ${counted(cells.length, 'cell')} undecided, so a player would have to guess.`;
    const fixes = [{ label: 'Make it unique', offers: 'make-unique' }];
    const several = finding('several-solutions', 'Several solutions', message, { cells, fixes });
    return {
      ...answer([several], cells),
      ...walked(skipCount ? [] : stepsUntilStall(model, found[0], control)),
    };
  }
  if (!isAll)
    return answer([
      finding(
        'undecided',
        'Not proven',
        'The search ended before it had a verdict. Give it a larger budget, or add clues.',
      ),
    ]);
  if (found.length === 0)
    return answer([
      odds && !model.parts.some(isTooLong)
        ? totalsFinding(model, odds)
        : conflictFinding(model, control),
    ]);

  if (isUnstarted) return answer([]);

  const { rating, hardness, walk: rated, turn } = ratedWalkOf(definition, level, found[0], control);
  // The walk that was rated serves, unless it was of the level turned.
  const steps = turn === 0 ? rated : walkOf(model, found[0], control);
  const walk = steps.map((step) => stepOf(model, step));
  const findings: Finding[] = [];
  const guesses = walk.filter(({ rule }) => rule === 'guess').flatMap(({ cells }) => cells);
  if (guesses.length > 0)
    findings.push(
      finding(
        'needs-guessing',
        'Needs guessing',
        'It has one solution, but no technique reaches it.',
        { severity: 'warning', cells: guesses },
      ),
    );
  const first = model.start
    .join('')
    .replaceAll(open, () => (definition.firstIsBlank ? model.letters[0] : open));
  if (first === found[0].join(''))
    findings.push(finding('already-solved', 'Won as it opens', 'The player has nothing to do.'));
  return { ...answer(findings), ...walked(walk, { rating, hardness }) };
}

/** What holds in every solution, as far as a short look goes. */
function stepsUntilStall(model: Model, solution: string[], control: Control): GridStep[] {
  const steps: GridStep[] = [];
  for (const step of stepsFrom(model, solution, new Budget(diagnosisSteps / 5, control))) {
    if (step.technique === 'Guess') break;
    steps.push(stepOf(model, step));
  }
  return steps;
}

const isTooLong = ({ literals, least }: Part): boolean => least > literals.length;

function summaryOf(count: number, isAll: boolean): string {
  if (count > 1) return `It has ${isAll ? '' : 'at least '}${figure(count)} solutions.`;
  if (isAll) return count === 1 ? 'It has exactly one solution.' : 'No board keeps all the rules.';
  return count === 1
    ? 'It has a solution, and the search ended before a second was ruled out.'
    : 'The search ended before it found a solution.';
}

function splitRegions({ board }: Model): Finding[] {
  const cells = board.regions.flatMap((region) => regionsLargestFirst(region).slice(1).flat());
  const message =
    'These cells are cut off from the rest of their region, so a player would take them for another.';
  return cells.length > 0
    ? [finding('split-region', 'A region is in pieces', message, { cells })]
    : [];
}

/** With a `control`, it looks for solutions that differ in yet other cells. */
function undecidedOf(model: Model, found: readonly string[][], control?: Control): Cell[] {
  const agreesIn =
    (solution: string[]) =>
    ([row, column]: Cell): boolean =>
      solution[row][column] === found[0][row][column];
  let agreed = found.reduce(
    (cells, solution) => cells.filter(agreesIn(solution)),
    model.board.cells,
  );
  const solver = control && new Solver(model, new Budget(diagnosisSteps, control));
  while (solver) {
    const literals = agreed.map((cell) =>
      model.literalOf(cell, model.letters.indexOf(found[0][cell[0]][cell[1]])),
    );
    solver.forbid(literals);
    solver.prefer(literals.map((literal) => literal ^ 1));
    const other = solver.solve();
    if (!other) break;
    agreed = agreed.filter(agreesIn(other));
  }
  const isAgreed = new Set(agreed);
  return model.board.cells.filter((cell) => !isAgreed.has(cell));
}

function totalsFinding(
  { definition }: Model,
  { fewer, more, most, least }: NonNullable<ReturnType<typeof totalsAtOdds>>,
): Finding {
  const { constraint } = fewer[0];
  const value =
    definition.values.find(({ letter }) => 'value' in constraint && letter === constraint.value) ??
    definition.values[0];
  const nameOf = (parts: Part[]): string =>
    counted(parts.length, definition.rules[parts[0].rule].name.toLowerCase());
  const needed = counted(least, value.one ? `${value.one} cell` : value.name);
  const message = `Together, ${nameOf(more)} need ${needed}, but ${nameOf(fewer)} have room for ${most}.`;
  return finding('totals-differ', 'The totals differ', message, {
    fixes: [{ label: 'Make it solvable', offers: 'make-solvable' }],
  });
}

/** Constraints that cannot hold together, of which none can be spared as far as the budget shows. */
function conflictFinding(model: Model, control: Control): Finding {
  const budget = new Budget(0, control);
  const always = model.parts.filter(({ rule }) => rule === oneValue);
  const conflict = conflictAmong(
    model.parts.filter(({ rule }) => rule !== oneValue),
    (kept) => {
      if (budget.spent > diagnosisSteps) return false;
      budget.spent += 20 * model.variables;
      budget.allow(diagnosisSteps / 10);
      return new Solver(model, budget, { only: [...kept, ...always] }).solve() === null;
    },
  );
  // What a plain rule rules out goes without saying.
  const telling = conflict.filter(({ rule }) => !model.definition.rules[rule].isPlain);
  const shown = telling.length > 0 ? telling : conflict;
  const texts = [...new Set([...shown, ...conflict].map((part) => textOf(model.definition, part)))];
  const more = texts.length > mostQuoted ? ` And ${texts.length - mostQuoted} more.` : '';
  const lead = conflict.length === 1 ? 'This cannot hold' : 'These cannot all hold';
  return finding(
    'conflict',
    'The clues conflict',
    `${lead}: ${texts.slice(0, mostQuoted).join(' ')}${more}`,
    {
      cells: distinct(shown.flatMap(({ constraint }) => cellsAbout(constraint))),
      fixes: [{ label: 'Make it solvable', offers: 'make-solvable' }],
    },
  );
}
