/**
 * The pieces as a player meets them. Ids, the order of the list and the stored orientation may all
 * follow the solution, so whatever a player sees or hears goes by the opening instead.
 */
import { lockOf, locksOf, withLocks } from '../../kit/design/locks.ts';
import type { FitLevel, Piece } from './level.ts';
import { isLocked } from './locks.ts';
import { givenOf, lookOf, pieceId, seatedShapeOf, turnCount, turnTo, twinKeyOf } from './shape.ts';

/** Those that are not given, in the reading order of their seats. Those with no seat follow by shape, in a standard turn. */
export function shownPieces(level: FitLevel): Piece[] {
  return level.pieces
    .filter(({ given }) => !given)
    .map((stored) => {
      const piece = stored.seat ? stored : inStandardTurn(level, stored);
      const [row, column] = piece.seat ?? [Number.MAX_SAFE_INTEGER, 0];
      return { piece, row, column, look: lookOf(seatedShapeOf(level, piece)) };
    })
    .sort((a, b) => a.row - b.row || a.column - b.column || compareTexts(a.look, b.look))
    .map(({ piece }) => piece);
}

/** The letter that a player sees on a piece. */
export function shownLabelOf(level: FitLevel, id: string): string {
  return pieceId(shownPieces(level).findIndex((piece) => piece.id === id));
}

/** Letters and lists seated pieces as play does, for games that show the ids. */
export function letteredAsShown(level: FitLevel): FitLevel {
  const shown = [...shownPieces(level), ...givenOf(level)];
  const locks = locksOf(level).filter((lock) => !lock.startsWith('piece '));
  const locked = shown.flatMap((piece, index) =>
    isLocked(level, piece) ? lockOf('piece', pieceId(index)) : [],
  );
  const pieces = shown.map((piece, index) => ({ ...piece, id: pieceId(index) }));
  return withLocks({ ...level, pieces }, [...locks, ...locked]);
}

/** Twins lie alike in their standard turn, however each is stored. */
export function inStandardTurn(level: FitLevel, piece: Piece): Piece {
  const turns = turnCount(level);
  if (turns === 1) return piece;
  return { ...piece, turn: turnTo(level, piece, twinKeyOf(piece.shape, turns).split('/')) };
}

/** Gives a function that deals out, for each shape, the next of its twins in the shown order. */
export function twinDealer(level: FitLevel): (shape: readonly string[]) => Twin | undefined {
  const turns = turnCount(level);
  const left = shownPieces(level).map((piece, index) => ({
    piece,
    index,
    key: twinKeyOf(piece.shape, turns),
  }));
  return (shape) => {
    const wanted = twinKeyOf(shape, turns);
    const found = left.findIndex(({ key }) => key === wanted);
    return found < 0 ? undefined : left.splice(found, 1)[0];
  };
}

interface Twin {
  piece: Piece;
  /** Its place in the shown order. */
  index: number;
}

/** The same order in every locale. */
export function compareTexts(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
