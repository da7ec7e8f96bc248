import { CaretsToAxisDashedVertical, RotateCw } from 'lucide-react';
import { useMemo, useState, type PointerEvent, type ReactElement } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import { keepFocus } from '../../../kit/ui/board/BoardPane.tsx';
import { PlayPane } from '../../../kit/ui/board/PlayPane.tsx';
import { arrowSteps, isDeleteKey, isUseKey, type KeyPress } from '../../../kit/ui/board/keys.ts';
import { trackPointer, widened, type Point } from '../../../kit/ui/board/pointer.ts';
import { type PlayBoardProps } from '../../../kit/ui/play-view.ts';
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
  turnAfter,
  type PlacedPiece,
} from './placed-pieces.ts';

/** The piece in hand, which floats until it is put down. */
interface Held {
  id: string;
  at: Cell;
  turn: number;
}

export function FitPlay({
  level,
  state,
  advised,
  onMove,
}: PlayBoardProps<FitLevel, FitState, FitMove>): ReactElement {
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

  function onPress(event: PointerEvent, at: Point, toCells: (point: Point) => Point): void {
    const others = resting.filter(({ id }) => id !== held?.id);
    const all = held ? [...others, held] : others;
    const found = pieceAt(all.map(placedPieceOf), at);
    let piece = all.find(({ id }) => id === found?.piece.id);
    hold(piece ?? null);
    if (!piece) return;
    const grip: Cell = [at.y - piece.at[0], at.x - piece.at[1]];
    const change = (edit: (old: Held) => Held): void => hold((piece = edit(piece as Held)));
    if (event.button === 2) change((old) => turned(old, 'r'));
    trackPointer(event, {
      move(point) {
        const { x, y } = toCells(point);
        change((old) => ({ ...old, at: [y - grip[0], x - grip[1]] }));
      },
      key: ({ key }) => change((old) => turned(old, key)),
      release: (_, hasDragged) => hasDragged && putDown(piece as Held),
      cancel: () => hold(null),
    });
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
    else if (isDeleteKey(key)) putDown({ ...held, at: [-Infinity, -Infinity] });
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
  const place = landing
    ? `fits at row ${landing[0] + 1}, column ${landing[1] + 1}`
    : 'does not fit here';
  return (
    <>
      <PlayPane
        label="Fit board"
        bounds={widened(boundsOf(level, seats), 0.3)}
        announcement={
          held
            ? `piece ${labelOf(held.id)} ${place}`
            : `${resting.filter(({ id }) => isPlaced(id)).length} of ${seats.length} pieces placed`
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
          <button className="button" disabled={!held} onClick={() => onKey({ key: 'r' })}>
            <RotateCw size={15} aria-hidden /> Turn <kbd>R</kbd>
          </button>
          {turnCount(level) > 4 && (
            <button className="button" disabled={!held} onClick={() => onKey({ key: 'm' })}>
              <CaretsToAxisDashedVertical size={15} aria-hidden /> Flip <kbd>M</kbd>
            </button>
          )}
        </div>
      )}
    </>
  );
}
