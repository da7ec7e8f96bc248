/** What a step of a hint costs just now, and what a run has earned. Both follow from its events alone. */
import type { RunEvent } from '../../core/playtest/run.ts';

/** Milliseconds of play since the last hint, after which a player who cannot pay gets one free. */
const freeHintWait = 45_000;

/** What was shown in this position is not paid for twice, and a free hint is free to its last step. */
export function hintTermsOf(
  events: readonly RunEvent[],
  step: number,
): { isPaid: boolean; freeAt: number } {
  const hints = events.slice(events.findLastIndex(({ type }) => type !== 'hint') + 1);
  return {
    isPaid: hints.some((event) => event.type === 'hint' && (event.isFree || event.step >= step)),
    freeAt: (events.findLast(({ type }) => type === 'hint')?.at ?? 0) + freeHintWait,
  };
}

export function tallyOf(events: readonly RunEvent[]): {
  hints: number;
  mistakes: number;
  stars: number;
} {
  const hints = events.filter((event) => event.type === 'hint' && event.step === 1).length;
  const mistakes = events.filter((event) => event.type === 'move' && event.mistake).length;
  return { hints, mistakes, stars: 1 + Number(hints === 0) + Number(mistakes <= 1) };
}
