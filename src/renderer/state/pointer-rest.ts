/** Tells when the pointer of a drag pauses, and when it has come to rest. */
import type { Point } from '../../kit/ui/board/pointer.ts';

/** In milliseconds. Most pointers report every frame, so a pause is a little more than one. */
const shortestPause = 20;
const longestPause = 90;
const pauseToRest = 40;
/** A hand that moves by fewer pixels than this is at rest. */
const tremor = 3;

export class PointerRest {
  state: 'moving' | 'paused' | 'resting' = 'resting';
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #last = { x: 0, y: 0, time: 0 };
  #pause = shortestPause;

  /** `onChange` hears of each pause and each rest. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  movedTo({ x, y }: Point): void {
    if (Math.hypot(x - this.#last.x, y - this.#last.y) < tremor) return;
    const time = performance.now();
    // A pointer that reports seldom, as on a remote desktop, has not paused between two reports.
    const gap = this.state === 'resting' ? 0 : time - this.#last.time;
    this.#pause = Math.max(shortestPause, Math.min(longestPause, 1.5 * gap));
    this.#last = { x, y, time };
    this.stir();
  }

  /** Counts as a move, though the pointer may be where it was. */
  stir(): void {
    this.state = 'moving';
    this.#after(this.#pause, 'paused', () => this.#after(pauseToRest, 'resting'));
  }

  release(): void {
    clearTimeout(this.#timer);
    this.state = 'resting';
  }

  #after(time: number, state: PointerRest['state'], then?: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.state = state;
      then?.();
      this.#onChange();
    }, time);
  }
}
