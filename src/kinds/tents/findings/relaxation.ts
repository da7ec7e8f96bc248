import type { Budget } from '../../../kit/budget.ts';
import { not } from '../../../kit/clause-learning/propagator.ts';
import { Search, type Outcome } from '../../../kit/clause-learning/search.ts';
import { grass, tent, tree, type Board, type Line } from '../board.ts';

/**
 * Some of what a puzzle demands. A clue that is left out is hidden, and a given cell is unknown.
 * A tree that is left out stays on the board and may have a tent, but no longer needs one.
 * So leaving anything out only adds solutions, and a part with none proves that the whole has none.
 */
export interface Demands {
  lines: Line[];
  /** Trees and given cells. */
  cells: number[];
}

/** Whether tents can be placed to meet `demands` alone. A conflict asks this a hundred times. */
export function solveRelaxed(board: Board, demands: Demands, budget: Budget): Outcome {
  const { marks, beside } = board;
  const spots = spotsFor(board, demands);
  // By cell: the literal of a tent there, and those that link a tent there, or a tree, to another.
  const tentAt = Array<number>(marks.length).fill(-1);
  const linksAt = Array<number[] | undefined>(marks.length);
  let variables = 0;
  for (const spot of spots) {
    tentAt[spot] = 2 * variables++;
    for (const offset of beside) {
      if (marks[spot + offset] !== tree) continue;
      (linksAt[spot] ??= []).push(2 * variables);
      (linksAt[spot + offset] ??= []).push(2 * variables++);
    }
  }

  const search = new Search(variables, budget);
  for (const spot of spots) {
    const [literal, links = []] = [tentAt[spot], linksAt[spot]];
    for (const offset of board.touching) {
      const other = tentAt[spot + offset];
      if (offset > 0 && other >= 0) search.requireEither(not(literal), not(other));
    }
    for (const link of links) search.requireEither(not(link), literal);
    search.requireAny([not(literal), ...links]);
  }
  for (const cell of [...board.trees, ...spots]) search.requireAtMostOne(linksAt[cell] ?? []);
  const tentsAmong = (cells: number[]): number[] =>
    cells.map((cell) => tentAt[cell]).filter((literal) => literal >= 0);
  for (const cell of demands.cells) {
    if (marks[cell] === tree) search.requireAny(linksAt[cell] ?? []);
    if (marks[cell] === tent) search.requireAny(tentsAmong([cell]));
  }
  for (const line of demands.lines) search.requireExactly(line.clue ?? 0, tentsAmong(line.cells));
  return search.solve();
}

/** A tent that meets no demand can be taken away, so only these cells need to be weighed. */
function spotsFor(board: Board, { lines, cells }: Demands): number[] {
  const { marks, beside } = board;
  const isOpen = Array<boolean>(marks.length).fill(false);
  for (const cell of board.cells) isOpen[cell] = marks[cell] !== tree;
  for (const line of lines) if (line.clue === 0) for (const at of line.cells) isOpen[at] = false;
  for (const cell of cells) if (marks[cell] === grass) isOpen[cell] = false;

  const spots: number[] = [];
  const weigh = (cell: number): void => {
    if (isOpen[cell] && board.hasNear(cell, beside, tree)) spots.push(cell);
    isOpen[cell] = false;
  };
  for (const line of lines) line.cells.forEach(weigh);
  for (const cell of cells) {
    if (marks[cell] === tree) for (const offset of beside) weigh(cell + offset);
    else weigh(cell);
  }
  return spots;
}
