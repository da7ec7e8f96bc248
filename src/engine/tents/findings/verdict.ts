import type { Analysis, Finding } from '../../analysis.ts';
import { counted } from '../../words.ts';
import { tent, type Board } from '../board.ts';
import type { Solver } from '../solver/solver.ts';
import { finding, markFix, type Subject } from './finding.ts';

export function noSolution(board: Board, causes: readonly Finding[]): Finding {
  const message =
    causes.length > 0
      ? 'The level cannot be solved until its other errors are mended.'
      : 'No placing of tents meets all the clues. Change or hide a clue, or move a tree.';
  return finding(board, 'no-solution', 'No solution', { message });
}

export function findVerdictFaults({ level, board }: Subject, solver: Solver): Finding[] {
  const { verdict, solutions, undecided } = solver;
  if (verdict === 'unique') return [];
  if (verdict === 'none') return [noSolution(board, [])];
  if (verdict !== 'multiple') {
    const question = verdict === 'solvable' ? 'a second solution' : 'a solution';
    const message = `The search ended before it could tell whether there is ${question}. Give a few tents, or use a smaller board.`;
    return [finding(board, 'unproven', 'Not proven', { message })];
  }
  // While the clues follow the planned tents, a given tent has to be one of them.
  const { editor } = level;
  const tents = editor?.cluesFollow
    ? editor.tents.map((place) => board.cellAt(place))
    : solutions[0];
  const differing = new Set(undecided);
  const telling = tents.find((cell) => differing.has(cell));
  const fixes =
    telling === undefined ? [] : [markFix('Give one of the tents', board, [telling], tent)];
  if (editor?.cluesFollow) {
    const rest = editor.tents.filter((place) => board.cellAt(place) !== telling);
    for (const fix of fixes) fix.patch.editor = { ...editor, tents: rest };
  }
  return [
    finding(board, 'several-solutions', 'Several solutions', {
      message: `${counted(undecided.length, 'cell')} can be a tent or grass. Move a tree, show a clue or give a cell to settle them.`,
      cells: undecided,
      fixes,
    }),
  ];
}

export function unfinishedWalk(board: Board, open: readonly number[]): Finding {
  return finding(board, 'walk-unfinished', 'May need guessing', {
    severity: 'warning',
    message: `The solution is unique, but the deductions stop with ${counted(open.length, 'cell')} still open. Show a clue or give a cell there.`,
    cells: open,
  });
}

export function summaryOf(
  board: Board,
  { verdict, solutions }: Pick<Analysis, 'verdict' | 'solutions'>,
  causes: readonly Finding[],
): string {
  const ways = counted(solutions.count, 'way');
  return {
    none: causes[0]?.message ?? 'No placing of tents meets all the clues.',
    unique:
      board.trees.length === 0
        ? 'The board has no trees, so there is nothing to place yet.'
        : `There is exactly one way to pitch the ${board.trees.length === 1 ? 'tent' : counted(board.trees.length, 'tent')}.`,
    multiple: `The tents can be pitched in ${solutions.exact ? ways : `at least ${ways}`}.`,
    solvable: 'A solution was found, but the search ended before a second was ruled out.',
    unknown: 'The search ended before it found a solution or ruled one out.',
  }[verdict];
}
