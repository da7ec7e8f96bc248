import { describeCell, type Cell } from '../cell.ts';
import { unattended, type Control } from '../control.ts';
import { areaAround } from '../hint-area.ts';
import type { Hint } from '../kind.ts';
import type { FitLevel, Piece } from './level.ts';
import { lastStray, restBySearch, solvedPieces, type Placed } from './outlook.ts';
import { cellsPlaced, emptyOutline, handOf, isSolved } from './play.ts';
import {
  cellsOf,
  fitsAt,
  lookOf,
  looksOf,
  outlineOf,
  seatTurnOf,
  turnCount,
  waysOf,
} from './shape.ts';
import type { FitMove, FitState } from './types.ts';

/** A piece to place, for the sake of a cell that can be covered in so many ways. */
interface Next {
  move: Placed;
  target: Cell;
  ways: number;
}

/** Places a piece that leads to a tiling, or else takes one back. `null` too if none is found. */
export function hint(
  level: FitLevel,
  state: FitState,
  control: Control = unattended,
): Hint<FitMove> | null {
  if (level.pieces.length === 0 || isSolved(level, state)) return null;
  const solved = solvedPieces(level, control);
  const stray = solved && lastStray(level, state, solved);
  const next =
    solved && !stray
      ? easiestOf(level, state, restBySolution(level, state, solved))
      : surelyNext(level, state, control);
  if (next) return placing(level, next);
  return stray ? takingBack(level, stray) : null;
}

/** A move for each empty home of the solution, with a twin if its piece is used elsewhere. */
function restBySolution(level: FitLevel, state: FitState, solved: Piece[]): Placed[] {
  const empty = emptyOutline(level, state);
  const hand = handOf(level, state);
  return solved.flatMap(({ id: own, shape: wanted, home }) => {
    if (!home || !fitsAt(empty, cellsOf(wanted), home)) return [];
    for (const { id, shape } of [...hand.filter(({ id }) => id === own), ...hand]) {
      const turn = looksOf(shape, turnCount(level)).indexOf(lookOf(wanted));
      if (turn >= 0) return [{ piece: id, at: home, turn }];
    }
    return [];
  });
}

/**
 * A search can run out of budget. A piece is offered only if every hint after it will place one
 * too, so that hints never go round in a circle.
 */
function surelyNext(level: FitLevel, state: FitState, control: Control): Next | undefined {
  const placed = [...state.placed];
  let first: Next | undefined;
  while (placed.length < level.pieces.length) {
    control.checkpoint();
    const rest = restBySearch(level, { placed }, control);
    const next = typeof rest === 'string' ? undefined : easiestOf(level, { placed }, rest);
    if (!next) return undefined;
    first ??= next;
    placed.push(next.move);
  }
  return first;
}

/** The move that covers the cell with the fewest ways to be covered. Twins count once. */
function easiestOf(level: FitLevel, state: FitState, moves: Placed[]): Next | undefined {
  const empty = emptyOutline(level, state);
  const emptyCells = cellsOf(empty);
  const ways = handOf(level, state).flatMap(({ shape }) => waysOf(level, shape));
  const counts = new Int32Array(level.rows * level.cols);
  for (const way of new Map(ways.map((each) => [each.join(), each])).values()) {
    for (const at of emptyCells) {
      if (!fitsAt(empty, way, at)) continue;
      for (const [down, right] of way) counts[(at[0] + down) * level.cols + at[1] + right]++;
    }
  }
  let easiest: Next | undefined;
  for (const move of moves) {
    for (const target of cellsPlaced(level, move)) {
      const count = counts[target[0] * level.cols + target[1]];
      if (count < (easiest?.ways ?? Infinity)) easiest = { move, target, ways: count };
    }
  }
  return easiest;
}

function placing(level: FitLevel, { move, target, ways }: Next): Hint<FitMove> {
  const place = describeCell(target);
  const reason =
    ways === 1
      ? { name: 'Only One Fits', text: `The pieces in hand can cover ${place} in only one way.` }
      : {
          name: 'Fewest Ways',
          text: `There are ${ways} ways to cover ${place}, and no cell has fewer. Find one that leaves room for the other pieces.`,
        };
  const isTurned = level.pieces.some((piece) => {
    if (piece.id !== move.piece) return false;
    const looks = looksOf(piece.shape, turnCount(level));
    return looks[seatTurnOf(level, piece)] !== looks[move.turn];
  });
  const text = `Place ${move.piece}${isTurned ? ', turned as shown,' : ''} so that it covers ${place}.`;
  return { move, text, cells: cellsPlaced(level, move), look: lookAround(level, [target]), reason };
}

function takingBack(level: FitLevel, placed: Placed): Hint<FitMove> {
  const cells = cellsPlaced(level, placed);
  return {
    move: { piece: placed.piece, at: null },
    text: `Take back ${placed.piece}.`,
    cells,
    look: lookAround(level, cells),
    reason: { name: 'Step Back', text: 'No way to finish was found with the pieces as they lie.' },
  };
}

function lookAround(level: FitLevel, cells: Cell[]): Hint['look'] {
  const outline = outlineOf(level);
  const area = areaAround(cells, level.rows, level.cols);
  return {
    text: 'Look at the marked area.',
    cells: area.filter(([row, column]) => outline[row][column] !== '.'),
  };
}
