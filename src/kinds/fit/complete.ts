import type { Control } from '../../kit/control.ts';
import type { FitLevel } from './level.ts';
import { seatAround } from './opening/scramble.ts';

/** Seats the pieces that have no seat, and moves no other. */
export function complete(level: FitLevel, control?: Control): FitLevel {
  return seatAround(level, ({ seat }) => seat !== undefined, 'complete', control);
}
