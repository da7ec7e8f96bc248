/** What a level asks of a player: the demands behind its rating, and the techniques it needs. */
import { cellsOf, regionsOf, type Cell } from '../../../kit/cell.ts';
import { groupedBy, sumOf } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import type { Use } from '../../../kit/design/search.ts';
import { cellsWhere, turnBack, turnedCell } from '../../../kit/grid.ts';
import { pitfallsOf, rate, type Rated, type RatingModel } from '../../../kit/rating.ts';
import { describeWaste, doublingsOf } from '../../../kit/simulated-player.ts';
import { capitalised, counted } from '../../../kit/words.ts';
import { canonicalProblemOf, type FitLevel } from '../level.ts';
import { reference } from '../reference.ts';
import { boardOf, looksOf, outlineOf, turnCount, twinKeyOf, withoutGiven } from '../shape.ts';
import type { TilingProblem } from '../solver/problem.ts';
import type { FitAnalysis, FitStep } from '../types.ts';
import { effortOf } from './effort.ts';

export const ratingModel: RatingModel = { version: '2', reference };

/**
 * What each doubling of the ways in which a piece can lie adds, since a person must imagine them. It
 * counts in full once the work has doubled, and not at all where any way will do.
 */
const turningWeight = 0.75;
/** Seeing that a fit is wrong is far less work than making it and taking it back. */
const scanningWeight = 0.4;

interface Measured {
  demands: { deduction: number; scanning: number; technique: number };
  reason: string;
  mistakes: [Cell[], number][];
}

/** The pieces must be connected, and fill the board somehow. */
export function measure(level: FitLevel, control: Control): Measured {
  const { turn, ...problem } = canonicalProblemOf(level);
  const { typical, falseFits, mistakes } = effortOf(problem, control);
  const pieces = problem.shapes.length;
  const size = { width: problem.outline[0].length, height: problem.outline.length };
  const [top, left] = boardOf(level).at;
  const deduction = doublingsOf(typical, pieces);
  const ways = meanLogWaysOf(problem);
  const waste = describeWaste(typical, pieces);
  const hand = counted(pieces, 'piece');
  const turning = problem.turns === 8 ? 'turn and flip' : 'turn';
  const cause = ways >= 1 ? `The pieces ${turning}, and wrong` : 'Wrong';
  const isSlight = typical < 1.5 * pieces;
  let reason = `Next to nothing can go wrong: a simulated player places its ${hand} at the first try.`;
  if (!waste && falseFits >= 0.5)
    reason = `Wrong pieces fit at many corners, but each shows at once: a simulated player places its ${hand} at the first try.`;
  else if (waste && isSlight)
    reason = `${capitalised(waste)} in placing its ${hand}, as a wrong fit soon shows.`;
  else if (waste) reason = `${cause} fits look right for a while: ${waste} in placing its ${hand}.`;
  return {
    demands: {
      deduction,
      scanning: scanningWeight * Math.log2(1 + falseFits),
      technique: waste ? turningWeight * ways * Math.min(deduction, 1) : 0,
    },
    reason,
    mistakes: (waste ? mistakes : []).map(([cells, cost]) => [
      cells
        .map((cell) => turnedCell(cell, turnBack(turn), size))
        .map(([row, column]) => [top + row, left + column]),
      cost,
    ]),
  };
}

/** The mean of the base-2 logarithm of the ways in which each piece can lie. */
function meanLogWaysOf({ shapes, turns }: TilingProblem): number {
  const ways = shapes.map((shape) => Math.log2(new Set(looksOf(shape, turns)).size));
  return sumOf(ways) / shapes.length;
}

/** Dragging a seat changes nothing that a rating reads, so the last one is kept. */
let last: { question: string; rated: Rated } | undefined;

export function ratingOf(level: FitLevel, control: Control): Rated {
  const question = JSON.stringify([
    outlineOf(level),
    level.turning,
    level.pieces.map(({ shape }) => shape),
  ]);
  if (last?.question !== question) {
    const { demands, reason, mistakes } = measure(level, control);
    const rating = rate(ratingModel, demands, level.pieces.length);
    last = { question, rated: { rating, hardness: { reason, pitfalls: pitfallsOf(mistakes) } } };
  }
  return structuredClone(last.rated);
}

export const techniqueNames = ['Choosing A Piece', 'Twins', 'Holes', 'Turning', 'Flipping'];

export function techniquesOf({ walk }: FitAnalysis, level: FitLevel): string[] {
  return usesIn(walk, level).map(({ name }) => name);
}

export function usesIn(walk: readonly FitStep[], level: FitLevel): Use[] {
  if (walk.length === 0) return [];
  const turns = turnCount(level);
  const hand = withoutGiven(level).pieces;
  const twins = groupedBy(hand, ({ shape }) => twinKeyOf(shape, turns)).find((alike) => alike[1]);
  const board = cellsOf(outlineOf(level));
  const gainsBy = (more: number, fewer: number): boolean =>
    turns >= more &&
    hand.some(
      ({ shape }) => new Set(looksOf(shape, more)).size > new Set(looksOf(shape, fewer)).size,
    );
  const places = [
    walk
      .filter(({ choices }) => choices > 1)
      .slice(0, 1)
      .map(({ target }) => target),
    twins?.flatMap(({ shape, home }) => cellsOf(shape, home)) ?? [],
    holesOf(outlineOf(level)),
    gainsBy(4, 1) ? board : [],
    gainsBy(8, 4) ? board : [],
  ];
  return techniqueNames
    .map((name, index) => ({ name, cells: places[index] }))
    .filter(({ cells }) => cells.length > 0);
}

/** A hole is enclosed by the board, unlike a notch in its edge. */
function holesOf(outline: readonly string[]): Cell[] {
  const isOnEdge = ([row, column]: Cell): boolean =>
    [0, outline.length - 1].includes(row) || [0, outline[0].length - 1].includes(column);
  return regionsOf(cellsWhere(outline, (letter) => letter === '.'))
    .filter((gap) => !gap.some(isOnEdge))
    .flat();
}
