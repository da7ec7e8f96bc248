import './viewport.css';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  use,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
  type WheelEvent,
} from 'react';
import { describeCell } from '../../cell.ts';
import { useActions } from '../actions/action.ts';
import { BoardPane } from '../board/BoardPane.tsx';
import { cellAt } from '../board/cells.ts';
import { GroundContext } from '../board/Ground.tsx';
import type { KeyPress } from '../board/keys.ts';
import { trackPointer, type Bounds, type Point } from '../board/pointer.ts';
import { IconButton } from '../controls/Button.tsx';
import { fitted, panned, placementOf, revealing, zoomed, type Size } from './camera.ts';
import { useDrag } from './drag.ts';
import { ShownContext } from './editor-view.ts';
import { ShapingContext, useShaping } from './shaping.ts';

interface ViewportProps {
  label: string;
  bounds: Bounds;
  /** The group whose units are cells, for turning pointer positions into places on the board. */
  boardRef: RefObject<SVGGElement | null>;
  /** The keyboard's place, which is framed and kept in view. */
  cursor?: Bounds;
  /** Classes for that frame. With `typing`, it also shows after a click. */
  cursorLook?: string;
  announcement: string;
  /** Plain keys that the board needs just now, and that are then no shortcuts. */
  ownKeys?: string;
  /** Gives false for a press that it does not use, which then pans. */
  onPress(event: PointerEvent): boolean;
  /** Gives true for a key that it uses. */
  onKey(press: KeyPress): boolean;
  /** Small controls or a key, shown under the board without moving it. */
  legend?: ReactNode;
  children: ReactNode;
}

const zoomStep = 1.25;

/** The pane in which a board is drawn, zoomed and panned. */
export function Viewport(props: ViewportProps): ReactElement {
  const { label, bounds, boardRef } = props;
  const shaping = use(ShapingContext);
  const isShaping = useShaping((state) => shaping !== null && state.tool !== null);
  const head = useShaping((state) => state.span?.head);
  const { cursor, announcement, ownKeys, onKey } =
    shaping && isShaping
      ? {
          cursor: head,
          announcement: head ? describeCell(cellAt(head)) : 'Press an arrow to begin',
          ownKeys: undefined,
          onKey: shaping.onKey,
        }
      : props;
  const onPress = (event: PointerEvent): boolean =>
    shaping && isShaping
      ? shaping.onPress(event, boardRef.current as SVGGElement)
      : props.onPress(event);
  const element = useRef<HTMLDivElement>(null);
  const [pane, setPane] = useState<Size>({ width: 0, height: 0 });
  const [camera, setCamera] = useState(fitted);
  const [ground, setGround] = useState<SVGGElement | null>(null);
  const [revealed, setRevealed] = useState(cursor);

  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = (): void => setPane({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(target);
    return () => observer.disconnect();
  }, []);

  if (cursor && JSON.stringify(cursor) !== JSON.stringify(revealed)) {
    setRevealed(cursor);
    setCamera(revealing(camera, cursor, bounds, pane));
  }

  const zoomBy = (factor: number, about = { x: 0, y: 0 }): void =>
    setCamera((old) => zoomed(old, factor, about, bounds, pane));
  const zoomIn = (): void => zoomBy(zoomStep);
  const zoomOut = (): void => zoomBy(1 / zoomStep);
  const fit = (): void => setCamera(fitted);
  const inMenu = { menu: 'View', section: 3 } as const;
  useActions([
    { id: 'zoom.in', label: 'Zoom in', keys: ['Plus', '='], run: zoomIn, ...inMenu },
    { id: 'zoom.out', label: 'Zoom out', keys: ['-'], run: zoomOut, ...inMenu },
    { id: 'zoom.fit', label: 'Zoom to fit', keys: ['F'], run: fit, ...inMenu },
  ]);

  function onWheel({ ctrlKey, metaKey, deltaX, deltaY, ...event }: WheelEvent): void {
    if (ctrlKey || metaKey) {
      const { left, top } = event.currentTarget.getBoundingClientRect();
      const about = {
        x: event.clientX - left - pane.width / 2,
        y: event.clientY - top - pane.height / 2,
      };
      zoomBy(Math.exp(-Math.max(-25, Math.min(25, deltaY)) / 100), about);
    } else if (camera.zoom > 1) {
      setCamera((old) => panned(old, { x: -deltaX, y: -deltaY }, bounds, pane));
    }
  }

  function onPointerDown(event: PointerEvent): void {
    const isMiddleButton = event.button === 1;
    if (!isMiddleButton && onPress(event)) return;
    const { clientX, clientY } = event;
    trackPointer(event, {
      move: ({ x, y }) =>
        setCamera(panned(camera, { x: x - clientX, y: y - clientY }, bounds, pane)),
      release: () => undefined,
      cancel: () => setCamera(camera),
    });
  }

  const { x, y, scale } = placementOf(camera, bounds, pane);
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return (
    <div className="viewport">
      <BoardPane
        ref={element}
        className="viewport-board"
        label={label}
        announcement={announcement}
        data-own-keys={ownKeys}
        onWheel={onWheel}
        onPointerDown={onPointerDown}
        onKey={onKey}
      >
        <svg aria-hidden>
          <g ref={setGround} transform={transform} />
        </svg>
        <svg aria-hidden className="moving-layer" style={{ '--cell-size': scale } as CSSProperties}>
          <g ref={boardRef} data-testid="board" transform={transform}>
            <GroundContext value={ground}>{ground && props.children}</GroundContext>
            <Marks />
            {shaping?.overlay}
            {cursor && <rect className={`cursor ${props.cursorLook ?? ''}`} rx=".12" {...cursor} />}
          </g>
        </svg>
        <Landing x={x} y={y} scale={scale} />
      </BoardPane>
      <div className="board-legend">{props.legend}</div>
      <div className="zoom-controls">
        <IconButton icon={ZoomIn} label="Zoom in" action="zoom.in" onPress={zoomIn} />
        <IconButton icon={ZoomOut} label="Zoom out" action="zoom.out" onPress={zoomOut} />
        <IconButton icon={Maximize} label="Zoom to fit" action="zoom.fit" onPress={fit} />
      </div>
    </div>
  );
}

/** A dot on each cell, as large as its share of the trouble, and the pins of notes. */
function Marks(): ReactNode {
  const { pitfalls = [], notes } = use(ShownContext) ?? {};
  const dots = pitfalls.map(({ cell: [row, column], weight }) => (
    <circle
      key={`${row} ${column}`}
      className="pitfall"
      cx={column + 0.5}
      cy={row + 0.5}
      r={0.1 + 0.28 * weight}
    />
  ));
  return (
    <>
      {dots}
      {notes}
    </>
  );
}

/** A layer of its own, which follows the pointer without being painted again. */
function Landing({ x, y, scale }: Point & { scale: number }): ReactNode {
  const cell = useDrag((drag) => drag.landing);
  if (!cell) return null;
  const translate = `${x + cell[1] * scale}px ${y + cell[0] * scale}px`;
  return (
    <svg aria-hidden className="landing" viewBox="0 0 1 1" width={scale} style={{ translate }}>
      <rect width="1" height="1" rx=".12" />
    </svg>
  );
}
