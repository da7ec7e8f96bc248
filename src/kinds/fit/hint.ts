import { areaAround, cellsOf, describeCell, shapeOf, type Cell } from '../../kit/cell.ts';
import { unattended, type Control } from '../../kit/control.ts';
import type { Hint } from '../../kit/kind.ts';
import type { FitLevel } from './level.ts';
import { cellsPlaced, emptyOutline, handOf, isSolved } from './moves.ts';
import { lastStray, restBySearch, solvedPlaces, type Placed } from './outlook.ts';
import { fitsAt, lookOf, looksOf, outlineOf, seatTurnOf, turnCount, waysOf } from './shape.ts';
import { shownLabelOf, shownPieces } from './shown.ts';
import type { FitMove, FitState } from './types.ts';

/** A piece to place, with the cell that it is to cover and the number of ways to cover that. */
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
  const solved = solvedPlaces(level, control);
  const stray = solved && lastStray(level, state, solved);
  const next =
    solved && !stray
      ? easiestOf(level, state, restBySolution(level, state, solved))
      : surelyNext(level, state, control);
  if (next) return placing(level, next);
  return stray ? takingBack(level, stray) : null;
}

/** A move for each empty place of the solution, with the first twin in hand that fills it. */
function restBySolution(level: FitLevel, state: FitState, solved: Placed[]): Placed[] {
  const empty = emptyOutline(level, state);
  const turns = turnCount(level);
  const hand = handOf(level, state).map(({ id, shape }) => ({ id, looks: looksOf(shape, turns) }));
  return solved.flatMap((place) => {
    const cells = cellsPlaced(level, place);
    if (!fitsAt(empty, cells, [0, 0])) return [];
    const look = lookOf(shapeOf(cells).shape);
    const twin = hand.find(({ looks }) => looks.includes(look));
    return twin ? [{ piece: twin.id, at: place.at, turn: twin.looks.indexOf(look) }] : [];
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

/** The move that covers the first cell with the fewest ways to be covered. Twins count once. */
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
  const indexOf = ({ target }: Next): number => target[0] * level.cols + target[1];
  return moves
    .flatMap((move) =>
      cellsPlaced(level, move).map((target): Next => {
        return { move, target, ways: counts[target[0] * level.cols + target[1]] };
      }),
    )
    .sort((a, b) => a.ways - b.ways || indexOf(a) - indexOf(b))
    .at(0);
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
  const isTurned = shownPieces(level).some((piece) => {
    if (piece.id !== move.piece) return false;
    const looks = looksOf(piece.shape, turnCount(level));
    return looks[seatTurnOf(level, piece)] !== looks[move.turn];
  });
  const text = `Place ${shownLabelOf(level, move.piece)}${isTurned ? ', turned as shown,' : ''} so that it covers ${place}.`;
  return { move, text, cells: cellsPlaced(level, move), look: lookAround(level, [target]), reason };
}

function takingBack(level: FitLevel, placed: Placed): Hint<FitMove> {
  const cells = cellsPlaced(level, placed);
  return {
    move: { piece: placed.piece, at: null },
    text: `Take back ${shownLabelOf(level, placed.piece)}.`,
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
