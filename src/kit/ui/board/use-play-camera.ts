/** A board in play starts whole. Two fingers or the wheel zoom and pan it, never past its edges. */
import { useLayoutEffect, useRef, useState, type PointerEvent, type RefObject } from 'react';
import { cancelGestures, pointOf, type Bounds, type Point } from './pointer.ts';

/** `centre` is the point of the board, in cells, that lies in the middle of the pane. */
interface View {
  zoom: number;
  centre: Point;
}

export interface PlayCamera {
  viewBox: string;
  /** All that the pane shows, in cells. */
  visible: Bounds;
  /** In pixels. */
  cellSize: number;
  isZoomed: boolean;
  zoomBy(factor: number): void;
  reveal(point: Point): void;
  /** Gives true for a second finger, which begins a pinch and is no move. */
  pinches(event: PointerEvent): boolean;
  /** Lets this pointer drag the board. */
  pan(event: PointerEvent): void;
}

const largestCell = 72;

export function usePlayCamera(bounds: Bounds, svg: RefObject<SVGSVGElement | null>): PlayCamera {
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [wanted, setView] = useState<View>({ zoom: 1, centre: { x: 0, y: 0 } });
  const fingers = useRef(new Map<number, Point & { pans: boolean }>());
  const fitSize = Math.min(room.width / bounds.width, room.height / bounds.height) || largestCell;

  function within({ zoom: asked, centre }: View): View {
    const zoom = Math.max(1, Math.min(asked, largestCell / fitSize));
    const along = (place: number, start: number, extent: number, pixels: number): number => {
      const slack = Math.max(0, extent - (pixels || Infinity) / (zoom * fitSize)) / 2;
      return Math.max(start + extent / 2 - slack, Math.min(start + extent / 2 + slack, place));
    };
    const { x, y, width, height } = bounds;
    return {
      zoom,
      centre: {
        x: along(centre.x, x, width, room.width),
        y: along(centre.y, y, height, room.height),
      },
    };
  }

  /** Zooms, and takes the part of the board that is at `from` in the window to `to`. */
  function carry(from: Point, to: Point, factor: number): void {
    const { x, y, width, height } = (svg.current as SVGSVGElement).getBoundingClientRect();
    setView((last) => {
      const old = within(last);
      const { zoom } = within({ ...old, zoom: old.zoom * factor });
      const along = (axis: 'x' | 'y', middle: number): number =>
        old.centre[axis] +
        ((from[axis] - middle) / old.zoom - (to[axis] - middle) / zoom) / fitSize;
      return within({
        zoom,
        centre: { x: along('x', x + width / 2), y: along('y', y + height / 2) },
      });
    });
  }

  useLayoutEffect(() => {
    const target = svg.current as SVGSVGElement;
    const observer = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => setRoom({ width, height }),
    );
    observer.observe(target);
    return () => observer.disconnect();
  }, [svg]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: false };
    function onMove(event: globalThis.PointerEvent): void {
      const [finger, to] = [fingers.current.get(event.pointerId), pointOf(event)];
      if (!finger) return;
      const other = [...fingers.current.values()].find((each) => each !== finger);
      const apart = ({ x, y }: Point): number =>
        Math.max(1, other ? Math.hypot(x - other.x, y - other.y) : 1);
      const middle = ({ x, y }: Point): Point =>
        other ? { x: (x + other.x) / 2, y: (y + other.y) / 2 } : { x, y };
      if (finger.pans) carry(middle(finger), middle(to), apart(to) / apart(finger));
      Object.assign(finger, to);
    }
    function onWheel(event: WheelEvent): void {
      const [at, isZoom] = [pointOf(event), event.ctrlKey || event.metaKey];
      if (isZoom || wanted.zoom > 1) event.preventDefault();
      if (isZoom) carry(at, at, Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100));
      else if (wanted.zoom > 1) carry(at, { x: at.x - event.deltaX, y: at.y - event.deltaY }, 1);
    }
    const onEnd = ({ pointerId }: globalThis.PointerEvent): void =>
      void fingers.current.delete(pointerId);
    window.addEventListener('pointermove', onMove, options);
    window.addEventListener('pointerup', onEnd, options);
    window.addEventListener('pointercancel', onEnd, options);
    svg.current?.addEventListener('wheel', onWheel, options);
    return () => listening.abort();
  });

  const { zoom, centre } = within(wanted);
  const [width, height] = [bounds.width / zoom, bounds.height / zoom];
  const [across, down] = [room.width / (zoom * fitSize), room.height / (zoom * fitSize)];
  return {
    viewBox: `${centre.x - width / 2} ${centre.y - height / 2} ${width} ${height}`,
    visible: { x: centre.x - across / 2, y: centre.y - down / 2, width: across, height: down },
    cellSize: zoom * fitSize,
    isZoomed: zoom > 1,
    zoomBy: (factor) => setView(within({ zoom: zoom * factor, centre })),
    reveal(point) {
      const nearest = (axis: 'x' | 'y', pixels: number): number => {
        const reach = Math.max(0, pixels / (2 * zoom * fitSize) - 1);
        return Math.max(point[axis] - reach, Math.min(point[axis] + reach, centre[axis]));
      };
      if (zoom > 1)
        setView({ zoom, centre: { x: nearest('x', room.width), y: nearest('y', room.height) } });
    },
    pinches(event) {
      if (event.isPrimary) fingers.current.clear();
      fingers.current.set(event.pointerId, { ...pointOf(event), pans: false });
      if (fingers.current.size < 2) return false;
      cancelGestures();
      for (const finger of fingers.current.values()) finger.pans = true;
      return true;
    },
    pan: (event) => void fingers.current.set(event.pointerId, { ...pointOf(event), pans: true }),
  };
}
