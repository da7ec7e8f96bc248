/** What makes two Fit levels the same, and what one asks of a player. */
import type { FitLevel } from './level.ts';
import { looksOf, outlineOf, pieceId, turnCount, twinKeyOf } from './shape.ts';
import type { FitAnalysis } from './types.ts';

const symmetries = 8;

/** A board and a hand of shapes. Their ids, order, homes and seats do not count. */
export function puzzleOf(level: FitLevel): FitLevel {
  const { kind, rows, cols, turning = 'none' } = level;
  const pieces = level.pieces
    .map(({ shape }) => twinKeyOf(shape, turnCount(level)))
    .sort()
    .map((look, index) => ({ id: pieceId(index), shape: look.split('/') }));
  return { kind, rows, cols, outline: outlineOf(level), turning, pieces };
}

export function canonicalOf(level: FitLevel): string {
  const turns = turnCount(level);
  const pieces = level.pieces.map(({ shape }) => looksOf(shape, symmetries));
  return looksOf(outlineOf(level), symmetries)
    .map((board, symmetry) => {
      // The looks that the player's own turns can reach from this one.
      const first = symmetry - (symmetry % turns);
      const hand = pieces.map((looks) => looks.slice(first, first + turns).sort()[0]);
      return [turns, board, ...hand.sort()].join(' ');
    })
    .sort()[0];
}

export function techniquesOf({ walk }: FitAnalysis, level: FitLevel): string[] {
  if (walk.length === 0) return [];
  const turns = turnCount(level);
  const shapes = new Set(level.pieces.map(({ shape }) => twinKeyOf(shape, turns)));
  const needs = {
    'Choosing A Piece': walk.some(({ choices }) => choices > 1),
    Twins: shapes.size < level.pieces.length,
    Holes: outlineOf(level).some((row) => row.includes('.')),
    Turning: turns > 1,
    Flipping: level.turning === 'flip',
  };
  return Object.entries(needs).flatMap(([name, isNeeded]) => (isNeeded ? name : []));
}
