/** Which piece a hint places, and why. Twins count as one piece throughout. */
import { uniqBy } from 'es-toolkit';
import { cellsOf, describeCell, inReadingOrder, type Cell } from '../../kit/cell.ts';
import { groupedBy } from '../../kit/collections.ts';
import type { Control } from '../../kit/control.ts';
import type { Hint } from '../../kit/kind.ts';
import { listedBriefly } from '../../kit/words.ts';
import type { FitLevel, Piece } from './level.ts';
import { cellsPlaced, emptyOutline, handOf } from './moves.ts';
import { restBySearch, type Placed } from './outlook.ts';
import { fitsAt, looksOf, turnCount, twinKeyOf, waysOf } from './shape.ts';
import { shownLabelOf } from './shown.ts';
import type { FitState } from './types.ts';

type Reason = Hint['reason'];

/** A piece to place, with the cell that it is to cover. */
export interface Next {
  move: Placed;
  target: Cell;
  /** `cell`: the target can be covered in no other way. `piece`: the piece fits nowhere else. */
  forcedBy?: 'cell' | 'piece';
}

/** The other ways to cover a cell that a hint tries. */
const mostTried = 12;
/** One try lays each turn of each piece on each empty cell, so a large board gets fewer, or none. */
const mostLayings = 500_000;

function twinsInHand(level: FitLevel, state: FitState): Piece[][] {
  return groupedBy(handOf(level, state), ({ shape }) => twinKeyOf(shape, turnCount(level)));
}

/** In how many ways each empty cell can be covered, and each piece in hand be placed. */
function countWays(
  level: FitLevel,
  state: FitState,
): { over(cell: Cell): number; byPiece: Map<string, number>; uncoverable: Cell[] } {
  const empty = emptyOutline(level, state);
  const emptyCells = cellsOf(empty);
  const counts = new Int32Array(level.rows * level.cols);
  const byPiece = new Map<string, number>();
  for (const twins of twinsInHand(level, state)) {
    let places = 0;
    for (const way of waysOf(level, twins[0].shape)) {
      for (const at of emptyCells) {
        if (!fitsAt(empty, way, at)) continue;
        places++;
        for (const [down, right] of way) counts[(at[0] + down) * level.cols + at[1] + right]++;
      }
    }
    for (const { id } of twins) byPiece.set(id, places);
  }
  const over = ([row, column]: Cell): number => counts[row * level.cols + column];
  return { over, byPiece, uncoverable: emptyCells.filter((cell) => over(cell) === 0) };
}

/** A move that is forced, or else the one that covers the first cell with the fewest ways. */
export function easiestOf(level: FitLevel, state: FitState, moves: Placed[]): Next | undefined {
  const { over, byPiece } = countWays(level, state);
  const ranked = moves
    .flatMap((move) => cellsPlaced(level, move).map((target) => ({ move, target })))
    .sort((a, b) => over(a.target) - over(b.target) || inReadingOrder(a.target, b.target));
  const first = ranked.at(0);
  if (first && over(first.target) === 1) return { ...first, forcedBy: 'cell' };
  const cornered = ranked.find(({ move }) => byPiece.get(move.piece) === 1);
  return cornered ? { ...cornered, forcedBy: 'piece' } : first;
}

export function whyPlace(level: FitLevel, state: FitState, next: Next, control: Control): Reason {
  const { move, target, forcedBy } = next;
  if (!forcedBy) return whyNotOtherwise(level, state, next, control);
  const [label, place] = [shownLabelOf(level, move.piece), describeCell(target)];
  if (forcedBy === 'piece') {
    const text = `Piece ${label} fits in only one place, and there it covers ${place}.`;
    return { name: 'Only One Place', text };
  }
  const hasTwin = twinsInHand(level, state).some(
    (twins) => twins.length > 1 && twins.some(({ id }) => id === move.piece),
  );
  const text = `Only piece ${label}${hasTwin ? ' or a twin' : ''} can cover ${place}, and in only one way.`;
  return { name: 'Only One Fits', text };
}

/** Says what becomes of the other ways to cover the target. */
function whyNotOtherwise(level: FitLevel, state: FitState, next: Next, control: Control): Reason {
  const ways = waysToCover(level, state, next);
  const labelOf = ({ piece }: Placed): string => shownLabelOf(level, piece);
  const own = cellsPlaced(level, next.move).join();
  const rivals = ways.filter((way) => cellsPlaced(level, way).join() !== own);
  const layings =
    handOf(level, state).length * turnCount(level) * cellsOf(emptyOutline(level, state)).length;
  const tried = rivals.slice(0, Math.min(mostTried, mostLayings / layings)).map((way) => {
    control.checkpoint();
    const after = { placed: [...state.placed, way] };
    const snag = snagIn(level, after, next.target);
    const rest = snag ? 'lost' : restBySearch(level, after, control);
    return { way, snag, outlook: typeof rest === 'string' ? rest : 'open' };
  });

  const labels = uniqBy(ways, ({ piece }) => piece).map(labelOf);
  const choice = `${labels.length > 1 ? 'Pieces' : 'Piece'} ${listedBriefly(labels)} can cover ${describeCell(next.target)}, in ${ways.length} ways.`;
  const wrong = tried.find(({ snag }) => snag) ?? tried.find(({ outlook }) => outlook === 'lost');
  let example = '';
  if (wrong) {
    const hasOtherWay = ways.filter(({ piece }) => piece === wrong.way.piece).length > 1;
    const result = wrong.snag ?? 'the other pieces cannot fill the board';
    example = ` With ${labelOf(wrong.way)} there${hasOtherWay ? ' the wrong way' : ''}, ${result}.`;
  }
  const reason = (name: string, verdict: string): Reason => ({
    name,
    text: `${choice} ${verdict}${example}`,
  });
  if (tried.some(({ outlook }) => outlook === 'open'))
    return reason('Make A Choice', 'More than one way leads to a finish.');
  if (tried.filter(({ outlook }) => outlook === 'lost').length < rivals.length)
    return reason('Fewest Ways', 'No cell has fewer, so try each.');
  return tried.every(({ snag }) => snag)
    ? reason('Dead End', 'Every way but one fails at once.')
    : reason('Look Ahead', 'Only one way leads to a finish.');
}

/** In the order that the player sees the pieces. The move's piece stands for its twins. */
function waysToCover(level: FitLevel, state: FitState, { move, target }: Next): Placed[] {
  const empty = emptyOutline(level, state);
  return twinsInHand(level, state).flatMap((twins) => {
    const { id, shape } = twins.find((twin) => twin.id === move.piece) ?? twins[0];
    const looks = looksOf(shape, turnCount(level));
    // Sorted, since the order of the turns would tell how the piece is stored.
    return [...new Set(looks)].sort().flatMap((look) => {
      const cells = cellsOf(look.split('/'));
      return cells
        .map(([down, right]): Cell => [target[0] - down, target[1] - right])
        .filter((at) => fitsAt(empty, cells, at))
        .map((at) => ({ piece: id, at, turn: looks.indexOf(look) }));
    });
  });
}

/** A clause that says why a position is lost, if that shows without a search. */
export function snagIn(level: FitLevel, state: FitState, near: Cell): string | undefined {
  const { uncoverable, byPiece } = countWays(level, state);
  const distanceOf = (cell: Cell): number => Math.hypot(cell[0] - near[0], cell[1] - near[1]);
  const cell = uncoverable.sort((a, b) => distanceOf(a) - distanceOf(b)).at(0);
  if (cell) return `no piece can cover ${describeCell(cell)}`;
  const [homeless] = [...byPiece].find(([, places]) => places === 0) ?? [];
  return homeless && `${shownLabelOf(level, homeless)} fits nowhere`;
}
