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

/** Whether tents can be placed to meet `demands` alone. */
export function solveRelaxed(board: Board, { lines, cells }: Demands, budget: Budget): Outcome {
  const { marks, beside } = board;
  const isClosed = new Set(lines.flatMap((line) => (line.clue === 0 ? line.cells : [])));
  for (const cell of cells) if (marks[cell] === grass) isClosed.add(cell);
  // A tent that meets no demand can be taken away, so only these cells need to be weighed.
  const wanted = new Set([
    ...lines.flatMap((line) => line.cells),
    ...cells.flatMap((cell) => (marks[cell] === tree ? beside.map((by) => cell + by) : cell)),
  ]);

  let variables = 0;
  const tentAt = new Map<number, number>();
  const ofTree = new Map(board.trees.map((cell): [number, number[]] => [cell, []]));
  const ofSpot = new Map<number, number[]>();
  for (const cell of wanted) {
    if (marks[cell] === tree || isClosed.has(cell) || !board.contains(cell)) continue;
    const trees = board.near(cell, beside, (other) => marks[other] === tree);
    if (trees.length === 0) continue;
    tentAt.set(cell, 2 * variables++);
    const links = trees.map(() => 2 * variables++);
    trees.forEach((owner, index) => ofTree.get(owner)?.push(links[index]));
    ofSpot.set(cell, links);
  }

  const search = new Search(variables, budget);
  const tentsAmong = (places: number[]): number[] =>
    places.flatMap((cell) => tentAt.get(cell) ?? []);
  const later = board.touching.filter((offset) => offset > 0);
  for (const [cell, literal] of tentAt) {
    for (const other of tentsAmong(later.map((offset) => cell + offset))) {
      search.requireEither(not(literal), not(other));
    }
    const links = ofSpot.get(cell) ?? [];
    for (const link of links) search.requireEither(not(link), literal);
    search.requireAny([not(literal), ...links]);
  }
  for (const links of [...ofTree.values(), ...ofSpot.values()]) {
    links.forEach((link, index) => {
      for (const other of links.slice(0, index)) search.requireEither(not(link), not(other));
    });
  }
  for (const cell of cells) {
    if (marks[cell] === tree) search.requireAny(ofTree.get(cell) ?? []);
    if (marks[cell] === tent) search.requireAny(tentsAmong([cell]));
  }
  for (const line of lines) search.requireExactly(line.clue ?? 0, tentsAmong(line.cells));
  return search.solve();
}
