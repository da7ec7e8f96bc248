import type { Analysis, Finding } from '../../../kit/analysis.ts';
import { counted } from '../../../kit/words.ts';
import type { Board } from '../board.ts';
import type { Solver } from '../solver/solver.ts';
import { findingOn, type Subject } from './finding.ts';

/** For a level that has a solution, or may have one. */
export function findVerdictFaults({ board }: Subject, solver: Solver): Finding[] {
  const { verdict, undecided } = solver;
  if (verdict === 'unique' || verdict === 'none') return [];
  if (verdict !== 'multiple') {
    const question = verdict === 'solvable' ? 'a second solution' : 'a solution';
    const message = `The search ended before it could tell whether there is ${question}. Give a few tents, or use a smaller board.`;
    return [findingOn(board, 'unproven', 'Not proven', { message })];
  }
  return [
    findingOn(board, 'several-solutions', 'Several solutions', {
      message: `${counted(undecided.length, 'cell')} can be a tent or grass. Move a tree, show a clue or give a cell to settle them.`,
      cells: undecided,
      fixes: [{ label: 'Make it unique', offers: 'make-unique' }],
    }),
  ];
}

export function unfinishedWalk(board: Board, open: readonly number[]): Finding {
  return findingOn(board, 'walk-unfinished', 'May need guessing', {
    message: `The solution is unique, but the deductions stop with ${counted(open.length, 'cell')} still open. Show a clue or give a cell there.`,
    cells: open,
  });
}

export function summaryOf(
  board: Board,
  { verdict, solutions }: Pick<Analysis, 'verdict' | 'solutions'>,
): string {
  const ways = counted(solutions.count, 'way');
  return {
    none: 'No placing of tents meets all the clues.',
    unique:
      board.trees.length === 0
        ? 'The board has no trees, so there is nothing to place yet.'
        : `There is exactly one way to pitch the ${board.trees.length === 1 ? 'tent' : counted(board.trees.length, 'tent')}.`,
    multiple: `The tents can be pitched in ${solutions.exact ? ways : `at least ${ways}`}.`,
    solvable: 'A solution was found, but the search ended before a second was ruled out.',
    unknown: 'The search ended before it found a solution or ruled one out.',
  }[verdict];
}
