import type { Budget } from '../../../kit/budget.ts';
import { not } from '../../../kit/clause-learning/propagator.ts';
import { Search } from '../../../kit/clause-learning/search.ts';
import { clueTotal, tent, type Board, type Line } from '../board.ts';

export interface Encoding {
  search: Search;
  /** The cells that may hold a tent. */
  spots: number[];
  /** By cell: the literal that says it is a tent, or -1 where none can be. */
  tentAt: Int32Array;
}

interface Pairing {
  tree: number;
  spot: number;
  literal: number;
}

/** States the rules with a variable for each spot, and one for each tree that it could serve. */
export function encode(board: Board, budget: Budget): Encoding {
  const isSpot = board.spots();
  const spots = board.cells.filter((cell) => isSpot[cell]);
  const tentAt = new Int32Array(isSpot.length).fill(-1);
  let variables = 0;
  const fresh = (): number => 2 * variables++;
  for (const spot of spots) tentAt[spot] = fresh();

  const pairings: Pairing[] = [];
  const ofSpot = spots.map((): number[] => []);
  const ofTree = board.trees.map((tree) =>
    board
      .near(tree, board.beside, (cell) => isSpot[cell] === 1)
      .map((spot) => {
        const literal = fresh();
        pairings.push({ tree, spot, literal });
        ofSpot[tentAt[spot] >> 1].push(literal);
        return literal;
      }),
  );

  // Two spots side by side count as one place in their line. The clue then sees at once that a
  // run of spots holds only half as many tents, which is slow to learn cell by cell.
  const dominoes: [either: number, first: number, second: number][] = [];
  const placesOf = board.lines.map(({ clue, cells }) => {
    const places: number[] = [];
    for (let at = 0; clue !== null && at < cells.length; at++) {
      if (!isSpot[cells[at]]) continue;
      const isDomino = at + 1 < cells.length && isSpot[cells[at + 1]];
      const place = isDomino ? fresh() : tentAt[cells[at]];
      if (isDomino) dominoes.push([place, tentAt[cells[at]], tentAt[cells[++at]]]);
      places.push(place);
    }
    return places;
  });

  const search = new Search(variables, budget);
  const later = board.touching.filter((offset) => offset > 0);
  for (const spot of spots) {
    for (const offset of later) {
      if (isSpot[spot + offset])
        search.requireEither(not(tentAt[spot]), not(tentAt[spot + offset]));
    }
  }
  for (const { spot, literal } of pairings) search.requireEither(not(literal), tentAt[spot]);
  for (const literals of [...ofTree, ...ofSpot]) search.requireAtMostOne(literals);
  for (const [either, first, second] of dominoes) {
    search.requireEither(not(first), either);
    search.requireEither(not(second), either);
    search.requireAny([not(either), first, second]);
  }
  spots.forEach((spot, index) => search.requireAny([not(tentAt[spot]), ...ofSpot[index]]));
  for (const literals of ofTree) search.requireAny(literals);
  for (const spot of spots) if (board.marks[spot] === tent) search.requireAny([tentAt[spot]]);
  board.lines.forEach(({ clue }, index) => {
    if (clue !== null) search.requireExactly(clue, placesOf[index]);
  });

  const encoding = { search, spots, tentAt };
  for (const lines of [board.rows, board.columns]) {
    requireRemainder(board, encoding, lines);
    requireCrossings(board, search, lines, pairings);
  }
  return encoding;
}

/** The lines without a clue hold the tents that the others leave over. */
function requireRemainder(board: Board, { search, tentAt }: Encoding, lines: Line[]): void {
  const unclued = lines.filter(({ clue }) => clue === null);
  if (unclued.length === lines.length) return;
  const literals = unclued.flatMap(({ cells }) => cells.map((cell) => tentAt[cell]));
  search.requireExactly(
    board.trees.length - clueTotal(lines),
    literals.filter((literal) => literal >= 0),
  );
}

/**
 * The first lines hold as many tents as trees, but for the pairs that cross their border. So
 * their clues fix the balance of those pairs: a sum over a whole band, which search is slow to find.
 */
function requireCrossings(board: Board, search: Search, lines: Line[], pairings: Pairing[]): void {
  const lineOf = (cell: number): number =>
    lines === board.rows ? board.rowOf(cell) : board.columnOf(cell);
  const surplus = lines.map(({ clue }) => -(clue ?? 0));
  for (const tree of board.trees) surplus[lineOf(tree)]++;
  const leaving = lines.map((): number[] => []);
  const entering = lines.map((): number[] => []);
  for (const { tree, spot, literal } of pairings) {
    if (lineOf(spot) > lineOf(tree)) leaving[lineOf(tree)].push(literal);
    if (lineOf(spot) < lineOf(tree)) entering[lineOf(spot)].push(not(literal));
  }
  const requireBalance = (border: number, balance: number): void =>
    search.requireExactly(balance + entering[border].length, [
      ...leaving[border],
      ...entering[border],
    ]);
  let reached = 0;
  for (let balance = 0; reached < lines.length - 1 && lines[reached].clue !== null; reached++) {
    balance += surplus[reached];
    requireBalance(reached, balance);
  }
  // Past a hidden clue, count from the other end.
  for (let at = lines.length - 1, balance = 0; at > reached && lines[at].clue !== null; at--) {
    balance -= surplus[at];
    requireBalance(at - 1, balance);
  }
}
