/**
 * Replays a walk as a proof. It takes ids from `../techniques.ts`, and deliberately no logic from
 * the solver or from the code that found the walk.
 */
import type { Branch, Contradiction, Step } from '../../../kit/analysis.ts';
import { describeCell, sameCell } from '../../../kit/cell.ts';
import type { TentsLevel } from '../level.ts';
import { start } from '../moves.ts';
import { contradictions, techniqueById, techniques } from '../techniques.ts';
import type { Link, TentsMove, TentsStep } from '../types.ts';
import { caseRules, type CaseQuery, type CaseRule } from './case-rules.ts';
import { faultInChanges, type ChangeTests, type Objection } from './changes.ts';
import { contradictionRules } from './contradiction-rules.ts';
import { directRules, whyCellHasTree, whyTreeHasChoice } from './direct-rules.ts';
import { canBeMet } from './line-room.ts';
import { hasPairing } from './pairing.ts';
import { hasClue, ProofBoard, type CluedLine, type ProofLine } from './proof-board.ts';
import { demandOf, revealClues, techniqueChecks } from './technique-checks.ts';

/** The steps within a branch need not name their lines. */
type ProofStep = Step<TentsMove> & Partial<TentsStep>;

const { shortTrial, tentOrGrass, nestedTrial } = techniques;
const longestShortTrial = 4;

/**
 * Why `walk` is no proof; empty when every step follows. Only the first bad step is reported, as
 * the rest stand on it.
 */
export function checkWalk(level: TentsLevel, walk: TentsStep[]): string[] {
  const fault = replay(new ProofBoard(level, start(level)), walk);
  return fault ? [fault] : [];
}

function replay(board: ProofBoard, steps: readonly ProofStep[]): string | null {
  for (const [index, step] of steps.entries()) {
    const reason = takeStep(board, step);
    if (!reason) continue;
    const rule = techniqueById.get(step.rule) ?? caseRules.find(({ id }) => id === step.rule);
    return `Step ${index + 1} (${rule?.name ?? step.rule}) does not follow. ${reason}`;
  }
  return null;
}

/** The marks are judged together and before the step, then the links one at a time. */
function takeStep(board: ProofBoard, step: ProofStep): string | null {
  const tests = revealClues(board, step.evidence?.clues) ?? testsOf(board, step);
  if (typeof tests === 'string') return tests;
  const link: Objection<Link> = (_, it) =>
    tests.link?.(board, it) === null ? null : whyNotForced(board, it);
  const parts: TentsMove[] = [
    { ...step.move, links: [] },
    ...step.move.links.map((it) => ({ marks: [], links: [it] })),
  ];
  for (const part of parts) {
    const fault = faultInChanges(board, part, { ...tests, link });
    if (fault) return fault.reason;
    board.play(part);
  }
  return null;
}

/** A step of any rule may carry the links of Tree For Tent and Tent For Tree. */
function whyNotForced(board: ProofBoard, { tree, tent }: Link): string | null {
  return whyCellHasTree(board, tent, tree) && whyTreeHasChoice(board, tree, tent);
}

function testsOf(board: ProofBoard, step: ProofStep): ChangeTests | string {
  const isTrial = step.rule === shortTrial.id || step.rule === nestedTrial.id;
  const caseRule = caseRules.find(({ id }) => id === (isTrial ? tentOrGrass.id : step.rule));
  if (caseRule) return testsOfSplit(board, step, caseRule);
  if (step.branches?.length) return 'This rule has no cases.';

  const markedBy = step.rule === techniques.hiddenClue.id ? step.evidence?.by : step.rule;
  const direct = directRules.find(({ id }) => id === markedBy);
  if (direct) return direct;
  const check = techniqueChecks.get(step.rule);
  if (!check) return 'No step can be taken by this rule.';
  const rows = cluedLines(board.rows, step.rows);
  const columns = cluedLines(board.columns, step.columns);
  if (!rows || !columns) return 'It rests on a line that has no clue.';
  return check(board, { ...step.evidence, rows, columns });
}

function cluedLines(lines: readonly ProofLine[], indices: number[] = []): CluedLine[] | null {
  const named = [...new Set(indices)].map((index) => lines[index]);
  return named.every((line): line is CluedLine => line && hasClue(line)) ? named : null;
}

/** Replays each case, and then allows the changes on which the open ones agree. */
function testsOfSplit(board: ProofBoard, step: ProofStep, rule: CaseRule): ChangeTests | string {
  const { branches = [] } = step;
  const reason = whyCasesMissed(board, step, rule) ?? whyTooHard(step.rule, branches);
  if (reason) return reason;
  for (const [index, branch] of branches.entries()) {
    const fault = board.supposing(
      branch.move,
      () => replay(board, branch.steps) ?? whyBadEnding(board, branch, step.move),
    );
    if (fault) return `In case ${index + 1}: ${fault}`;
  }
  if (branches.every(({ contradiction }) => contradiction)) return 'No case stays open.';
  // Each open case was compared with the marks as it ended. A link may also follow after them.
  const open = branches.filter(({ contradiction }) => !contradiction);
  const makes = (branch: Branch<TentsMove>, { tree, tent }: Link): boolean =>
    [branch, ...branch.steps].some(({ move }) =>
      move.links.some((link) => sameCell(link.tree, tree) && sameCell(link.tent, tent)),
    );
  return {
    grass: () => null,
    tent: () => null,
    link: (_, link) => (open.every((it) => makes(it, link)) ? null : 'The open cases disagree.'),
  };
}

function whyBadEnding(
  board: ProofBoard,
  { contradiction }: Branch<TentsMove>,
  { marks }: TentsMove,
): string | null {
  if (contradiction) {
    const reason = whyNotClosed(board, contradiction);
    return reason && `${contradiction.name} does not hold. ${reason}`;
  }
  const disputed = marks.find(({ cell, to }) => board.at(cell) !== to);
  if (!disputed) return null;
  return `The case stays open, and does not agree with the step at ${describeCell(disputed.cell)}.`;
}

/** The branches must be exactly the cases that the rule gives for some cell or line of the step. */
function whyCasesMissed(board: ProofBoard, step: ProofStep, rule: CaseRule): string | null {
  const { branches = [], rows = [], columns = [] } = step;
  if (branches.length === 0) return 'It shows no cases.';
  const { marks, links } = branches[0].move;
  const cells = [...marks.map(({ cell }) => cell), ...links.flatMap((it) => [it.tree, it.tent])];
  const queries: CaseQuery[] =
    rule.asks === 'cell'
      ? cells.map((cell) => ({ cell }))
      : [...rows.map((row) => ({ row })), ...columns.map((column) => ({ column }))];
  const shown = signatureOf(branches);
  const isWhole = queries.some((query) => {
    const answer = rule.split(board, query, branches.length);
    return 'cases' in answer && signatureOf(answer.cases) === shown;
  });
  return isWhole ? null : `Its branches are not all the cases of ${rule.name}.`;
}

/** Equal for the same moves in any order. */
function signatureOf(cases: readonly { move: TentsMove }[]): string {
  const changesOf = ({ marks, links, unlinks = [] }: TentsMove): string[] => [
    ...marks.map(({ cell, to }) => `${cell.join()}=${to}`),
    ...links.map(({ tree, tent }) => `${tree.join()}+${tent.join()}`),
    ...unlinks.map(({ tree, tent }) => `${tree.join()}-${tent.join()}`),
  ];
  return cases
    .map(({ move }) => changesOf(move).sort().join(' '))
    .sort()
    .join('/');
}

/** A rating trusts the name of a trial, so a hard one must not pass as an easy one. */
function whyTooHard(rule: string, branches: readonly Branch<TentsMove>[]): string | null {
  const steps = branches.flatMap((branch) => branch.steps);
  if (rule === tentOrGrass.id && steps.some((step) => step.branches?.length)) {
    return `Only a ${nestedTrial.name} may hold another trial.`;
  }
  if (rule !== shortTrial.id) return null;
  const isDirect = (step: ProofStep): boolean => directRules.some(({ id }) => id === step.rule);
  return steps.length <= longestShortTrial && steps.every(isDirect)
    ? null
    : `It may take at most ${longestShortTrial} steps, all by direct rules.`;
}

/** Why the contradiction that closes a case does not hold, or `null` if it does. */
export function whyNotClosed(board: ProofBoard, { rule, cells }: Contradiction): string | null {
  if (rule === contradictions.noPairing.id) {
    return hasPairing(board) ? 'The trees can still be paired.' : null;
  }
  if (cells.length === 0 || !cells.every((cell) => board.at(cell))) {
    return 'It must name cells of the board.';
  }
  if (rule === contradictions.noRoom.id) {
    const lines = board
      .cluedLinesAt(cells[0])
      .filter((line) => cells.every((cell) => board.cluedLinesAt(cell).includes(line)));
    if (lines.length === 0) return 'Its cells are not those of a line with a clue.';
    return lines.every((line) => canBeMet(demandOf(board, line)))
      ? 'The line can still be filled.'
      : null;
  }
  const whyNot = contradictionRules.find(({ id }) => id === rule)?.whyNot;
  if (!whyNot) return `There is no contradiction "${rule}".`;
  return cells.some((cell) => whyNot(board, cell) === null) ? null : whyNot(board, cells[0]);
}
