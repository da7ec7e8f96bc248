import './stage.css';
import { createContext, use, useEffect, useRef } from 'react';
import type { KeyboardEvent, PointerEvent, ReactElement, ReactNode } from 'react';
import type { Cell } from '../engine/cell.ts';
import { toBoard, type Bounds, type Point } from './pointer.ts';

/** What the screen around a board adds to it, whatever its kind. */
export interface StageDressing {
  /** Drawn over the board, in its cell units. */
  overlay?: ReactNode;
  /** While set, a press picks a cell and makes no move. */
  onPick?(cell: Cell): void;
}

export const StageContext = createContext<StageDressing>({});

interface StageProps {
  label: string;
  bounds: Bounds;
  /** What a screen reader says of the keyboard's place. */
  announcement?: string;
  /** `toCells` turns any later point of the window into cell units too. */
  onPress?(event: PointerEvent, at: Point, toCells: (point: Point) => Point): void;
  /** Gives true for a key that it uses. */
  onKey?(event: KeyboardEvent): boolean;
  children: ReactNode;
}

const smallestCell = 20;
const largestCell = 110;

/** The pane in which a board is played. A board too large to fit at a playable size scrolls. */
export function Stage(props: StageProps): ReactElement {
  const { label, bounds, announcement, onPress, onKey, children } = props;
  const { overlay, onPick } = use(StageContext);
  const pane = useRef<HTMLDivElement>(null);
  const board = useRef<SVGGElement>(null);
  const isPlayable = onKey !== undefined;

  useEffect(() => {
    const isFocusFree = !document.activeElement?.matches('input, textarea, [role=option]');
    if (isPlayable && isFocusFree) pane.current?.focus({ preventScroll: true });
  }, [isPlayable]);

  function onPointerDown(event: PointerEvent): void {
    const toCells = (point: Point): Point => toBoard(board.current as SVGGElement, point);
    const at = toCells({ x: event.clientX, y: event.clientY });
    if (onPick) onPick([Math.floor(at.y), Math.floor(at.x)]);
    else onPress?.(event, at, toCells);
  }

  const { x, y, width, height } = bounds;
  return (
    <div
      ref={pane}
      className="stage"
      role="application"
      tabIndex={0}
      aria-label={label}
      data-picking={onPick !== undefined || undefined}
      onKeyDown={(event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || !onKey?.(event)) return;
        event.preventDefault();
        requestAnimationFrame(() =>
          board.current
            ?.querySelector('.play-cursor')
            ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
        );
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      <svg
        aria-hidden
        viewBox={`${x} ${y} ${width} ${height}`}
        style={{
          minWidth: width > 24 ? width * smallestCell : undefined,
          minHeight: height > 24 ? height * smallestCell : undefined,
          maxWidth: width * largestCell,
        }}
        onPointerDown={onPointerDown}
      >
        <g ref={board} data-testid="board">
          {children}
          {overlay}
        </g>
      </svg>
      <span className="visually-hidden" aria-live="polite">
        {announcement}
      </span>
    </div>
  );
}
