import { turnedLetters } from '../../kit/grid.ts';
import type { FitLevel } from './level.ts';
import { turnCount, turnTo } from './shape.ts';
import { shownPieces, twinDealer } from './shown.ts';
import type { FitMove } from './types.ts';

/** Each piece hands its moves to a twin, which is turned so that it covers the same cells. */
export function carryMoves(from: FitLevel, to: FitLevel, moves: FitMove[]): FitMove[] {
  const deal = twinDealer(to);
  const heirs = new Map(
    shownPieces(from).map(({ id, shape }) => [id, { shape, heir: deal(shape)?.piece }]),
  );
  return moves.map(({ piece, at, turn = 0 }) => {
    const { shape, heir } = heirs.get(piece) ?? {};
    // A move that was not allowed must not become one that is. No piece has an empty id.
    if (!shape || !heir || (at && turn >= turnCount(from))) return { piece: '', at };
    if (!at) return { piece: heir.id, at };
    return { piece: heir.id, at, turn: turnTo(to, heir, turnedLetters(shape, turn)) };
  });
}
