import { z } from 'zod';
import type { Contradiction } from '../../kit/analysis.ts';
import { cellsOf, describeCell, regionsOf, type Cell } from '../../kit/cell.ts';
import { turnedLetters } from '../../kit/grid.ts';
import type { FitLevel, Piece } from './level.ts';
import { fitsAt, givenOf, outlineOf, turnCount, turnTo, waysOf } from './shape.ts';
import { shownPieces, twinDealer } from './shown.ts';
import type { FitMove, FitState } from './types.ts';

export const moveSchema: z.ZodType<FitMove> = z.object({
  piece: z.string(),
  at: z.tuple([z.number(), z.number()]).nullable(),
  turn: z.int().min(0).max(7).optional(),
});

export function start(level: FitLevel): FitState {
  return {
    placed: givenOf(level).map(({ id, home = [0, 0] }) => ({ piece: id, at: home, turn: 0 })),
  };
}

/** A piece must lie wholly on empty cells of the board. One that is already placed moves. */
export function apply(level: FitLevel, state: FitState, move: FitMove): FitState {
  const { piece, at, turn = 0 } = move;
  if (!level.pieces.some(({ id, given }) => id === piece && !given)) return state;
  const others = { placed: state.placed.filter((placed) => placed.piece !== piece) };
  if (at === null) return others.placed.length < state.placed.length ? others : state;
  if (!Number.isInteger(turn) || turn < 0 || turn >= turnCount(level)) return state;
  const placed: FitState['placed'][number] = { piece, at: [at[0], at[1]], turn };
  const cells = cellsPlaced(level, placed);
  if (cells.join() === cellsUnder(level, state, piece).join()) return state;
  const empty = emptyOutline(level, others);
  const fits = cells.every(([row, column]) => empty[row]?.[column] === '#');
  return fits ? { placed: [...others.placed, placed] } : state;
}

/** Where the piece lands, or the cells that it leaves for its seat. */
export function cellsChanged(level: FitLevel, state: FitState, move: FitMove): Cell[] {
  const { piece, at, turn = 0 } = move;
  return at ? cellsPlaced(level, { piece, at, turn }) : cellsUnder(level, state, piece);
}

function cellsUnder(level: FitLevel, state: FitState, piece: string): Cell[] {
  const placed = state.placed.find((each) => each.piece === piece);
  return placed ? cellsPlaced(level, placed) : [];
}

/** In the order that the player sees. */
export function handOf(level: FitLevel, { placed }: FitState): Piece[] {
  const used = new Set(placed.map(({ piece }) => piece));
  return shownPieces(level).filter(({ id }) => !used.has(id));
}

/** Any tiling wins, not only the intended one. */
export function isSolved(level: FitLevel, state: FitState): boolean {
  const usesAll = level.pieces.length > 0 && state.placed.length === level.pieces.length;
  return usesAll && emptyOutline(level, state).every((row) => !row.includes('#'));
}

export function cellsPlaced(level: FitLevel, placed: FitState['placed'][number]): Cell[] {
  const piece = level.pieces.find(({ id }) => id === placed.piece);
  return piece ? cellsOf(turnedLetters(piece.shape, placed.turn), placed.at) : [];
}

/** The outline of the cells that are still to be filled. */
export function emptyOutline(level: FitLevel, state: FitState): string[] {
  const letters = outlineOf(level).map((row) => row.split(''));
  for (const [row, column] of state.placed.flatMap((placed) => cellsPlaced(level, placed))) {
    if (letters[row]?.[column]) letters[row][column] = '.';
  }
  return letters.map((row) => row.join(''));
}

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

/** The pockets of empty cells into which no piece in hand fits. */
export function faultsOf(level: FitLevel, state: FitState): Contradiction[] {
  const empty = emptyOutline(level, state);
  const ways = handOf(level, state).flatMap(({ shape }) => waysOf(level, shape));
  return regionsOf(cellsOf(empty))
    .filter((pocket) => !pocket.some((cell) => ways.some((way) => fitsAt(empty, way, cell))))
    .map((cells) => ({
      rule: 'dead-pocket',
      name: 'Nothing Fits',
      text: `No piece in hand fits the pocket at ${describeCell(cells[0])}.`,
      cells,
    }));
}
