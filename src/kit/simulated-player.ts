/**
 * A player who tries a placement, goes on from there, and takes it back when stuck. A run's effort
 * is the number of placements made, with those that were taken back. Nothing here knows a solution.
 */
import { sumOf } from './collections.ts';
import type { Random } from './random.ts';
import { figure } from './words.ts';

/** A puzzle as the player meets it. A position stands for the placement that led to it too. */
export interface Playable<Position> {
  start: Position;
  isSolved(position: Position): boolean;
  /** The placements that the player would try, in the order of this one time. */
  choicesAt(position: Position, random: Random): Position[];
  /** Whether the player sees, without making it, that a placement leads nowhere. */
  isHopeless(position: Position): boolean;
  /** Hears of each position that the player has found to be lost. */
  onLost?(position: Position): void;
}

export interface Attempt<Position> {
  effort: number;
  /** The solved position, unless the player gave up. */
  end?: Position;
  /** The placements that first left the way to the solution, each with the effort that it cost. */
  mistakes: [Position, number][];
}

/** One run, which gives up once `isTired` says so. */
export function attempt<Position>(
  puzzle: Playable<Position>,
  random: Random,
  isTired: (effort: number) => boolean,
): Attempt<Position> {
  let effort = 0;
  let end: Position | undefined;
  let hasGivenUp = false;

  function playFrom(position: Position): Attempt<Position>['mistakes'] {
    const mistakes: Attempt<Position>['mistakes'] = [];
    if (puzzle.isSolved(position)) {
      end = position;
      return mistakes;
    }
    const choices = puzzle.choicesAt(position, random);
    for (const next of choices) {
      hasGivenUp ||= isTired(effort);
      if (hasGivenUp) break;
      if (puzzle.isHopeless(next)) continue;
      const before = effort++;
      const later = playFrom(next);
      // A forced placement is no mistake, whatever follows it.
      if (end !== undefined || choices.length === 1) return [...mistakes, ...later];
      mistakes.push([next, effort - before]);
    }
    if (!hasGivenUp) puzzle.onLost?.(position);
    return mistakes;
  }
  const mistakes = playFrom(puzzle.start);
  return { effort, end, mistakes };
}

/** Efforts spread over orders of magnitude, so their mean is taken of logarithms. */
export function typicalOf(efforts: readonly number[]): number {
  return 2 ** (sumOf(efforts.map(Math.log2)) / efforts.length);
}

/** How many times the work doubles for the placements that are taken back. */
export function doublingsOf(effort: number, placements: number): number {
  return Math.max(0, Math.log2(effort / placements));
}

/** A clause on the placements that a typical run takes back, or nothing if they are next to none. */
export function describeWaste(effort: number, placements: number): string | undefined {
  const wasted = effort - placements;
  if (wasted < 0.5) return undefined;
  const rough = Number(Math.round(wasted).toPrecision(wasted < 20 ? 2 : 1));
  const count = rough > 1e6 ? 'millions of' : `about ${figure(rough)}`;
  return `a simulated player takes back ${count} ${rough === 1 ? 'placement' : 'placements'}`;
}
