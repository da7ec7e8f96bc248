import { ClueBand } from './ClueBand.tsx';
import './play-pane.css';
import { Maximize, ZoomIn } from 'lucide-react';
import { createContext, use, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import type { PointerEvent, ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Cell } from '../../cell.ts';
import { useWords } from '../dress.ts';
import { BoardPane, CellFrame, keepFocus } from './BoardPane.tsx';
import { cellAt, centreOf, shifted } from './cells.ts';
import { arrowSteps, isUseKey, type KeyPress } from './keys.ts';
import { pointOf, toBoard, type Bounds, type Point } from './pointer.ts';
import { usePlayCamera } from './use-play-camera.ts';
import { boardWords } from './words.ts';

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
  /** A point that is kept in view, in cell units. */
  focus?: Cell;
  /** Where the zoom button goes, so that it covers no cell. */
  zoomPlace?: HTMLElement | null;
}

export const PlayPaneContext = createContext<PaneDressing>({});

interface PlayPaneProps {
  label: string;
  bounds: Bounds;
  /** From where to where the clues of rows (`x`) and of columns (`y`) stand. They stay in view on a zoomed board. */
  clueBands?: Record<'x' | 'y', [from: number, to: number]>;
  announcement?: string;
  /** The keyboard's cell, on a board that has one. */
  cursor?: Cell;
  /** `toCells` turns any later point of the window into cell units too. With false, the press pans. */
  onPress?(event: PointerEvent, at: Point, toCells: (point: Point) => Point): boolean | void;
  /** Gives true for a key that it uses. */
  onKey?(press: KeyPress): boolean;
  children: ReactNode;
}

/** In pixels. Below this a cell is hard to hit, and zooming is offered. */
const smallCell = 28;

/** The pane in which a board is played. It is whole until the player zooms in. */
export function PlayPane(props: PlayPaneProps): ReactElement {
  const { label, bounds, clueBands, announcement, onPress, onKey, children } = props;
  const { overlay, picking, focus, zoomPlace } = use(PlayPaneContext);
  const id = useId();
  const pane = useRef<HTMLDivElement>(null);
  const board = useRef<SVGGElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const camera = usePlayCamera(bounds, svg);
  const say = useWords(boardWords);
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

  const reveal = useEffectEvent((cell?: Cell) => cell && camera.reveal(centreOf(cell)));
  const [cursorAt, focusAt] = [cursor, focus].map((cell) => JSON.stringify(cell ?? null));
  const hasKeyed = useRef(false);
  useEffect(() => void (hasKeyed.current && reveal(JSON.parse(cursorAt) as Cell)), [cursorAt]);
  useEffect(() => void reveal(JSON.parse(focusAt) as Cell), [focusAt]);

  function onPointerDown(event: PointerEvent): void {
    if (camera.pinches(event)) return;
    const toCells = (point: Point): Point => toBoard(board.current as SVGGElement, point);
    const at = toCells(pointOf(event));
    if (picking) picking.pick(cellAt(at));
    else if (!onPress || event.button === 1 || onPress(event, at, toCells) === false)
      camera.pan(event);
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
    hasKeyed.current = true;
    return (picking ? onPickingKey(picking, press) : onKey?.(press)) ?? false;
  }

  const offersZoom = isPlayable && (camera.isZoomed || camera.cellSize < smallCell);
  const zoom = offersZoom && (
    <button
      className="button icon play-zoom"
      aria-label={say(camera.isZoomed ? 'board.whole' : 'board.zoomIn')}
      onMouseDown={keepFocus}
      onClick={() => camera.zoomBy(camera.isZoomed ? 0 : 44 / camera.cellSize)}
    >
      {camera.isZoomed ? <Maximize size={17} aria-hidden /> : <ZoomIn size={17} aria-hidden />}
    </button>
  );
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
        ref={svg}
        aria-hidden
        viewBox={camera.viewBox}
        style={{ maxWidth: `calc(${bounds.width} * var(--largest-cell))` }}
        onPointerDown={onPointerDown}
      >
        <g ref={board} data-testid="board">
          <g id={id}>{children}</g>
          {overlay}
          {cursor && <CellFrame className="play-cursor" cell={cursor} />}
        </g>
        {camera.isZoomed &&
          clueBands &&
          (['x', 'y'] as const).map((axis) => (
            <ClueBand
              key={axis}
              source={id}
              axis={axis}
              band={clueBands[axis]}
              visible={camera.visible}
              onPointerDown={(event) => camera.pinches(event) || camera.pan(event)}
            />
          ))}
      </svg>
      {zoomPlace ? createPortal(zoom, zoomPlace) : zoom}
    </BoardPane>
  );
}

/** The nearest cell whose centre is in the bounds. */
function nearestWithin([row, column]: Cell, { x, y, width, height }: Bounds): Cell {
  const within = (place: number, start: number, extent: number): number =>
    Math.max(Math.round(start) + 0, Math.min(Math.round(start + extent) - 1, place));
  return [within(row, y, height), within(column, x, width)];
}
