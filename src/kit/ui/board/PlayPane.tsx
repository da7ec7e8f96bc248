import './play-pane.css';
import { createContext, use, useEffect, useRef, useState } from 'react';
import type { PointerEvent, ReactElement, ReactNode } from 'react';
import type { Cell } from '../../cell.ts';
import { BoardPane, CellFrame } from './BoardPane.tsx';
import { cellAt, shifted } from './cells.ts';
import { arrowSteps, isUseKey, type KeyPress } from './keys.ts';
import { pointOf, toBoard, type Bounds, type Point } from './pointer.ts';

/** A question that is answered with a cell. Meanwhile the board makes no move. */
export interface Picking {
  label: string;
  name(cell: Cell): string;
  pick(cell: Cell): void;
  cancel(): void;
}

/** What the screen around a board adds to it, whatever its kind. */
export interface PaneDressing {
  /** Drawn over the board, in its cell units. */
  overlay?: ReactNode;
  picking?: Picking;
}

export const PlayPaneContext = createContext<PaneDressing>({});

interface PlayPaneProps {
  label: string;
  bounds: Bounds;
  announcement?: string;
  /** The keyboard's cell, on a board that has one. */
  cursor?: Cell;
  /** `toCells` turns any later point of the window into cell units too. */
  onPress?(event: PointerEvent, at: Point, toCells: (point: Point) => Point): void;
  /** Gives true for a key that it uses. */
  onKey?(press: KeyPress): boolean;
  children: ReactNode;
}

const smallestCell = 20;

/** The pane in which a board is played. A board too large to fit at a playable size scrolls. */
export function PlayPane(props: PlayPaneProps): ReactElement {
  const { label, bounds, announcement, onPress, onKey, children } = props;
  const { overlay, picking } = use(PlayPaneContext);
  const pane = useRef<HTMLDivElement>(null);
  const board = useRef<SVGGElement>(null);
  const [lastPointed, setPointed] = useState<Cell>([0, 0]);
  const pointed = nearestWithin(lastPointed, bounds);
  const cursor = picking ? pointed : props.cursor;
  const isPlayable = onKey !== undefined;
  const question = picking?.label;

  useEffect(() => {
    const isFocusFree = !document.activeElement?.matches('input, textarea, [role=option]');
    if (isPlayable && isFocusFree) pane.current?.focus({ preventScroll: true });
  }, [isPlayable]);

  useEffect(() => {
    if (question !== undefined) pane.current?.focus({ preventScroll: true });
  }, [question]);

  function onPointerDown(event: PointerEvent): void {
    const toCells = (point: Point): Point => toBoard(board.current as SVGGElement, point);
    const at = toCells(pointOf(event));
    if (picking) picking.pick(cellAt(at));
    else onPress?.(event, at, toCells);
  }

  function onPickingKey({ pick, cancel }: Picking, { key }: KeyPress): boolean {
    const arrow = arrowSteps[key];
    if (arrow) setPointed(shifted(pointed, arrow));
    else if (isUseKey(key)) pick(pointed);
    else if (key === 'Escape') cancel();
    else return false;
    return true;
  }

  function onAnyKey(press: KeyPress): boolean {
    if (!(picking ? onPickingKey(picking, press) : onKey?.(press))) return false;
    requestAnimationFrame(() =>
      board.current
        ?.querySelector('.play-cursor')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
    return true;
  }

  const { x, y, width, height } = bounds;
  return (
    <BoardPane
      ref={pane}
      className="play-pane"
      label={picking?.label ?? label}
      announcement={picking ? picking.name(pointed) : announcement}
      data-picking={picking && true}
      onKey={onAnyKey}
    >
      <svg
        aria-hidden
        viewBox={`${x} ${y} ${width} ${height}`}
        style={{
          minWidth: width > 24 ? width * smallestCell : undefined,
          minHeight: height > 24 ? height * smallestCell : undefined,
          maxWidth: `calc(${width} * var(--largest-cell))`,
        }}
        onPointerDown={onPointerDown}
      >
        <g ref={board} data-testid="board">
          {children}
          {overlay}
          {cursor && <CellFrame className="play-cursor" cell={cursor} />}
        </g>
      </svg>
    </BoardPane>
  );
}

/** The nearest cell whose centre is in the bounds. */
function nearestWithin([row, column]: Cell, { x, y, width, height }: Bounds): Cell {
  const within = (place: number, start: number, extent: number): number =>
    Math.max(Math.round(start) + 0, Math.min(Math.round(start + extent) - 1, place));
  return [within(row, y, height), within(column, x, width)];
}
