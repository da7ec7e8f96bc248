import { noop } from 'es-toolkit';
import { CaretsToAxisDashedVertical, RotateCw } from 'lucide-react';
import { useMemo, useState, type PointerEvent, type ReactElement } from 'react';
import { cellsOf, type Cell } from '../../../kit/cell.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import { keepFocus } from '../../../kit/ui/board/BoardPane.tsx';
import { cellAt } from '../../../kit/ui/board/cells.ts';
import { PlayPane } from '../../../kit/ui/board/PlayPane.tsx';
import { arrowSteps, isDeleteKey, isUseKey, type KeyPress } from '../../../kit/ui/board/keys.ts';
import { trackPointer, widened, type Point } from '../../../kit/ui/board/pointer.ts';
import { ToolButton } from '../../../kit/ui/board/ToolButton.tsx';
import { useWords } from '../../../kit/ui/dress.ts';
import type { PlayBoardProps } from '../../../kit/ui/play-view.ts';
import type { FitLevel } from '../level.ts';
import { apply } from '../moves.ts';
import { givenOf, outlineOf, pieceId, seatTurnOf, turnCount } from '../shape.ts';
import { shownPieces } from '../shown.ts';
import type { FitMove, FitState } from '../types.ts';
import { FitBoard } from './FitBoard.tsx';
import { PieceShape } from './PieceShape.tsx';
import {
  atHomes,
  atSeats,
  boundsOf,
  pieceAt,
  pieceNear,
  turnAfter,
  type PlacedPiece,
} from './placed-pieces.ts';
import { words } from './words.ts';

/** The piece in hand, which floats until it is put down. */
interface Held {
  id: string;
  at: Cell;
  turn: number;
  /** The cell of its shape by which it was picked up. */
  grip?: Cell;
}

/** In pixels: how far above a finger the foot of a dragged piece stays, and how far a tap may miss. */
const [liftAboveFinger, fingerReach] = [30, 14];

/** A piece that is put down here goes back to its seat. */
const offBoard: Cell = [-Infinity, -Infinity];

export function FitPlay({
  level,
  state,
  advised,
  onMove,
}: PlayBoardProps<FitLevel, FitState, FitMove>): ReactElement {
  const say = useWords(words);
  const [holding, setHolding] = useState<{ of: FitState; held: Held } | null>(null);
  /** How the player has turned pieces that are not on the board. */
  const [turns, setTurns] = useState<Record<string, number>>({});
  const held = holding?.of === state ? holding.held : null;
  const hold = (next: Held | null): void => setHolding(next && { of: state, held: next });
  const seats = useMemo(() => atSeats(level, shownPieces(level)), [level]);
  const labelOf = (id: string): string => pieceId(seats.findIndex(({ piece }) => piece.id === id));
  const resting = seats.map(({ piece, at }): Held => {
    const placed = state.placed.find((each) => each.piece === piece.id);
    return {
      id: piece.id,
      at: placed?.at ?? at,
      turn: placed?.turn ?? turns[piece.id] ?? seatTurnOf(level, piece),
    };
  });
  const placedPieceOf = ({ id, at, turn }: Held): PlacedPiece => {
    const { piece } = seats.find((seat) => seat.piece.id === id) as PlacedPiece;
    return { piece, at, shape: turnedLetters(piece.shape, turn) };
  };
  const isPlaced = (id: string): boolean => state.placed.some(({ piece }) => piece === id);

  /** The nearest whole place, within a cell, where the piece is allowed. */
  function landingOf({ id, at, turn }: Held): Cell | undefined {
    const rest = resting.find((each) => each.id === id) as Held;
    const distance = (cell: Cell): number => Math.hypot(cell[0] - at[0], cell[1] - at[1]);
    const isAsItLies = (cell: Cell): boolean =>
      isPlaced(id) && turn === rest.turn && String(cell) === String(rest.at);
    return [Math.floor(at[0]), Math.ceil(at[0])]
      .flatMap((row) =>
        [Math.floor(at[1]), Math.ceil(at[1])].map((column): Cell => [row + 0, column + 0]),
      )
      .sort((a, b) => distance(a) - distance(b))
      .find(
        (cell) => isAsItLies(cell) || apply(level, state, { piece: id, at: cell, turn }) !== state,
      );
  }

  function putDown(piece: Held): void {
    hold(null);
    setTurns({ ...turns, [piece.id]: piece.turn });
    onMove?.({ piece: piece.id, at: landingOf(piece) ?? null, turn: piece.turn });
  }

  function turned(piece: Held, key: string): Held {
    const way = key === 'r' ? 1 : 4;
    return /^[rm]$/.test(key) && turnCount(level) > way
      ? { ...piece, turn: turnAfter(piece.turn, way) }
      : piece;
  }

  /** The second of two taps. The piece covers the cell, with the part that was tapped if it can. */
  function placeOver(piece: Held, at: Point): void {
    const [row, column] = cellAt(at);
    const grip = piece.grip ?? [0, 0];
    const fromGrip = ([down, across]: Cell): number => Math.hypot(down - grip[0], across - grip[1]);
    const place = cellsOf(placedPieceOf(piece).shape)
      .sort((a, b) => fromGrip(a) - fromGrip(b))
      .map(([down, across]): Held => ({ ...piece, at: [row - down, column - across] }))
      .find(landingOf);
    if (place) putDown(place);
    else if (outlineOf(level)[row]?.[column] !== '#') putDown({ ...piece, at: offBoard });
  }

  function onPress(event: PointerEvent, at: Point, toCells: (point: Point) => Point): boolean {
    const others = resting.filter(({ id }) => id !== held?.id);
    const all = held ? [...others, held] : others;
    const isFinger = event.pointerType === 'touch';
    const pixel = toCells({ x: 1, y: 0 }).x - toCells({ x: 0, y: 0 }).x;
    const found =
      pieceAt(all.map(placedPieceOf), at) ??
      (isFinger && !held ? pieceNear(all.map(placedPieceOf), at, fingerReach * pixel) : undefined);
    const touched = all.find(({ id }) => id === found?.piece.id);
    if (!found || !touched) {
      if (held)
        trackPointer(event, {
          move: noop,
          release: (_, hasDragged) => hasDragged || placeOver(held, at),
          cancel: noop,
        });
      return false;
    }
    const grip: Cell = [at.y - touched.at[0], at.x - touched.at[1]];
    let piece: Held = { ...touched, grip: [Math.floor(grip[0]), Math.floor(grip[1])] };
    const change = (edit: (old: Held) => Held): void => hold((piece = edit(piece)));
    change((old) => (event.button === 2 ? turned(old, 'r') : old));
    if (isFinger) grip[0] = found.shape.length + liftAboveFinger * pixel;
    trackPointer(event, {
      move(point, hasDragged) {
        const { x, y } = toCells(point);
        if (hasDragged) change((old) => ({ ...old, at: [y - grip[0], x - grip[1]] }));
      },
      key: ({ key }) => change((old) => turned(old, key)),
      release: (_, hasDragged) => hasDragged && putDown(piece),
      cancel: () => hold(null),
    });
    return true;
  }

  function onKey({ key }: Pick<KeyPress, 'key'>): boolean {
    const arrow = arrowSteps[key];
    if (key === ',' || key === '.' || (!held && (arrow || isUseKey(key)))) {
      const index = resting.findIndex(({ id }) => id === held?.id);
      const next = held
        ? index + (key === ',' ? -1 : 1)
        : resting.findIndex(({ id }) => !isPlaced(id));
      hold(resting.at(next % resting.length) ?? null);
    } else if (!held) return false;
    else if (arrow) {
      const within = (axis: 0 | 1, extent: number): number =>
        Math.max(0, Math.min(extent - 1, Math.round(held.at[axis]) + arrow[axis]));
      hold({ ...held, at: [within(0, level.rows), within(1, level.cols)] });
    } else if (isUseKey(key)) putDown(held);
    else if (isDeleteKey(key)) putDown({ ...held, at: offBoard });
    else if (key === 'Escape') hold(null);
    else if (key === 'r' || key === 'm') hold(turned(held, key));
    else return false;
    return true;
  }

  const draw = (piece: Held, className?: string): ReactElement => (
    <PieceShape
      key={`${piece.id} ${className === 'landing'}`}
      id={labelOf(piece.id)}
      label={className === 'landing' ? undefined : labelOf(piece.id)}
      shape={placedPieceOf(piece).shape.join('/')}
      row={piece.at[0]}
      column={piece.at[1]}
      className={className}
    />
  );
  const landing = held && landingOf(held);
  const inHand = { piece: held ? labelOf(held.id) : '' };
  const place = landing
    ? say('fit.fits', { ...inHand, row: landing[0] + 1, column: landing[1] + 1 })
    : say('fit.fitsNot', inHand);
  return (
    <>
      <PlayPane
        label={say('fit.board')}
        bounds={widened(boundsOf(level, seats), 0.3)}
        announcement={
          held
            ? place
            : say('fit.placed', {
                placed: resting.filter(({ id }) => isPlaced(id)).length,
                count: seats.length,
              })
        }
        onPress={onMove && onPress}
        onKey={onMove && onKey}
      >
        <FitBoard outline={outlineOf(level)} />
        {atHomes(givenOf(level)).map(({ piece, shape, at: [row, column] }) => (
          <PieceShape
            key={piece.id}
            id="given"
            shape={shape.join('/')}
            row={row}
            column={column}
            className="given"
          />
        ))}
        {resting
          .filter(({ id }) => id !== held?.id)
          .map((piece) => draw(piece, piece.id === advised?.piece ? 'advised' : undefined))}
        {landing && draw({ ...held, at: landing }, 'landing')}
        {held && draw(held, 'held')}
      </PlayPane>
      {onMove && turnCount(level) > 1 && (
        <div className="play-tools" onMouseDown={keepFocus}>
          <ToolButton
            icon={<RotateCw size={16} aria-hidden />}
            shortcut="R"
            disabled={!held}
            onClick={() => onKey({ key: 'r' })}
          >
            {say('fit.turn')}
          </ToolButton>
          {turnCount(level) > 4 && (
            <ToolButton
              icon={<CaretsToAxisDashedVertical size={16} aria-hidden />}
              shortcut="M"
              disabled={!held}
              onClick={() => onKey({ key: 'm' })}
            >
              {say('fit.flip')}
            </ToolButton>
          )}
        </div>
      )}
    </>
  );
}
