import { areaAround, describeCell, shapeOf, type Cell } from '../../kit/cell.ts';
import { unattended, type Control } from '../../kit/control.ts';
import type { Hint } from '../../kit/kind.ts';
import { easiestOf, snagIn, whyPlace, type Next } from './hint-reason.ts';
import type { FitLevel } from './level.ts';
import { cellsPlaced, emptyOutline, handOf, isSolved } from './moves.ts';
import { lastStray, restBySearch, solvedPlaces, type Placed } from './outlook.ts';
import { fitsAt, lookOf, looksOf, outlineOf, seatTurnOf, turnCount } from './shape.ts';
import { shownLabelOf, shownPieces } from './shown.ts';
import type { FitMove, FitState } from './types.ts';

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
  if (next) return placing(level, next, whyPlace(level, state, next, control));
  return stray ? takingBack(level, state, stray) : null;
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

function placing(level: FitLevel, { move, target }: Next, reason: Hint['reason']): Hint<FitMove> {
  const isTurned = shownPieces(level).some((piece) => {
    if (piece.id !== move.piece) return false;
    const looks = looksOf(piece.shape, turnCount(level));
    return looks[seatTurnOf(level, piece)] !== looks[move.turn];
  });
  const text = `Place ${shownLabelOf(level, move.piece)}${isTurned ? ', turned as shown,' : ''} so that it covers ${describeCell(target)}.`;
  return { move, text, cells: cellsPlaced(level, move), look: lookAround(level, [target]), reason };
}

function takingBack(level: FitLevel, state: FitState, placed: Placed): Hint<FitMove> {
  const cells = cellsPlaced(level, placed);
  const snag = snagIn(level, state, cells[0]) ?? 'no way to finish was found';
  return {
    move: { piece: placed.piece, at: null },
    text: `Take back ${shownLabelOf(level, placed.piece)}.`,
    cells,
    look: lookAround(level, cells),
    reason: { name: 'Step Back', text: `With the pieces as they lie, ${snag}.` },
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
