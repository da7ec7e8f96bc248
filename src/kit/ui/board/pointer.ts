import { pressOf, type KeyPress } from './keys.ts';

export interface Point {
  x: number;
  y: number;
}

/** A rectangle in board units, where a cell is 1 wide. */
export interface Bounds extends Point {
  width: number;
  height: number;
}

export interface PointerTracker {
  /** `hasDragged` turns true once the pointer has strayed from where it went down. */
  move(at: Point, hasDragged: boolean): void;
  release(at: Point, hasDragged: boolean): void;
  /** Any other key than Escape. */
  key?(press: KeyPress): void;
  /** Escape was pressed, the system took the pointer away, or `cancelGestures` was called. */
  cancel(): void;
}

/** In pixels. A finger rolls further than a mouse slips. */
const dragDistances = { mouse: 4, finger: 15 };
const cancellers = new Set<() => void>();

/** Calls off every gesture in progress, as Escape would. */
export function cancelGestures(): void {
  for (const cancel of cancellers) cancel();
}

/** Follows a pointer that has just gone down, anywhere in the window, until it is released. */
export function trackPointer(
  down: Pick<PointerEvent, 'clientX' | 'clientY' | 'pointerId'> & { pointerType?: string },
  tracker: PointerTracker,
): void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  const dragDistance = dragDistances[down.pointerType === 'touch' ? 'finger' : 'mouse'];
  let [hasDragged, wasRaw] = [false, false];
  const finish = (): void => {
    listeners.abort();
    cancellers.delete(cancel);
    delete document.body.dataset.dragging;
  };
  const cancel = (): void => {
    finish();
    tracker.cancel();
  };
  const onPointer = (event: PointerEvent): void => {
    const { type, pointerId, clientX: x, clientY: y } = event;
    if (pointerId !== down.pointerId) return;
    if (!hasDragged && Math.hypot(x - down.clientX, y - down.clientY) >= dragDistance) {
      hasDragged = true;
      // Nothing is hovered during a drag, so the page need not be searched on every move.
      if (event.buttons) document.body.setPointerCapture(pointerId);
    }
    if (type === 'pointerup') {
      finish();
      return tracker.release({ x, y }, hasDragged);
    }
    // Other listeners would measure the page on every move, for a hover that cannot be used.
    event.stopPropagation();
    // `pointermove` waits for the next frame. The first raw move before it gives a head start.
    const isRaw = type === 'pointerrawupdate';
    if (!isRaw || !wasRaw) tracker.move({ x, y }, hasDragged);
    wasRaw = isRaw;
  };
  const onKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Escape') cancel();
    else tracker.key?.(pressOf(event));
  };
  cancellers.add(cancel);
  document.body.dataset.dragging = '';
  window.addEventListener('pointerrawupdate', onPointer as EventListener, options);
  window.addEventListener('pointermove', onPointer, options);
  window.addEventListener('pointerup', onPointer, options);
  window.addEventListener('pointercancel', cancel, options);
  window.addEventListener('blur', cancel, { signal: listeners.signal });
  window.addEventListener('keydown', onKey, options);
}

/** A point of the window in the units of an SVG element. */
export function toBoard(board: SVGGraphicsElement, { x, y }: Point): Point {
  const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM()?.inverse());
  return { x: point.x, y: point.y };
}

export function pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
  return { x: clientX, y: clientY };
}

export function widened({ x, y, width, height }: Bounds, by: number): Bounds {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
