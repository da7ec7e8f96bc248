import { difference } from 'es-toolkit';
import { cellsOf, inReadingOrder, shapeOf, type Cell } from '../../kit/cell.ts';
import { turnedLetters, withCells } from '../../kit/grid.ts';
import type { FitLevel, Piece } from './level.ts';

/** The turns from 0 up to this one, but not including it, are allowed. */
export function turnCount({ turning = 'none' }: Pick<FitLevel, 'turning'>): number {
  return { none: 1, rotate: 4, flip: 8 }[turning];
}

/** How a piece lies at its seat. */
export function seatTurnOf(level: Pick<FitLevel, 'turning'>, { turn = 0 }: Piece): number {
  return turn < turnCount(level) ? turn : 0;
}

export function seatedShapeOf(level: Pick<FitLevel, 'turning'>, piece: Piece): string[] {
  return turnedLetters(piece.shape, seatTurnOf(level, piece));
}

/** The first allowed turn in which a piece looks like `shape`; -1 if there is none. */
export function turnTo(level: FitLevel, piece: Piece, shape: readonly string[]): number {
  return looksOf(piece.shape, turnCount(level)).indexOf(lookOf(shape));
}

export function outlineOf({
  rows,
  cols,
  outline,
}: Pick<FitLevel, 'rows' | 'cols' | 'outline'>): string[] {
  return outline ?? Array<string>(rows).fill('#'.repeat(cols));
}

export function asGiven(piece: Piece): Piece {
  return { ...piece, given: true, seat: undefined, turn: undefined, pinned: undefined };
}

/** In the reading order of their first cells. */
export function givenOf({ pieces }: FitLevel): Piece[] {
  const firstOf = ({ shape, home }: Piece): Cell => cellsOf(shape, home)[0];
  return pieces.filter(({ given }) => given).sort((a, b) => inReadingOrder(firstOf(a), firstOf(b)));
}

/** What is left for the player: the cells that no given piece covers, and the other pieces. */
export function withoutGiven(level: FitLevel): FitLevel {
  const given = givenOf(level);
  if (given.length === 0) return level;
  const outline = outlineOf(level);
  const covered = given
    .flatMap(({ shape, home }) => cellsOf(shape, home))
    .filter(([row, column]) => outline[row]?.[column] === '#');
  const pieces = level.pieces.filter((piece) => !piece.given);
  return { ...level, outline: withCells(outline, covered, '.'), pieces };
}

/** The outline without its empty margins, and where that lies. */
export function boardOf(level: FitLevel): { shape: string[]; at: Cell } {
  const cells = level.outline ? cellsOf(level.outline) : [];
  return cells.length > 0 ? shapeOf(cells) : { shape: outlineOf(level), at: [0, 0] };
}

/** A, B, ... Z, a, b, ... z, then 53, 54 and so on. */
export function pieceId(index: number): string {
  if (index >= 52) return String(index + 1);
  return String.fromCharCode(index < 26 ? 65 + index : 71 + index);
}

/** The first `count` ids that are not taken. */
export function freeIds(taken: readonly string[], count: number): string[] {
  const ids = Array.from({ length: taken.length + count }, (_, index) => pieceId(index));
  return difference(ids, taken).slice(0, count);
}

/** The same text for shapes with the same cells, whatever letters they carry. */
export function lookOf(shape: readonly string[]): string {
  return shape.join('/').replace(/[^./]/g, '#');
}

/** How a shape looks after each of the first `turns` turns. */
export function looksOf(shape: readonly string[], turns: number): string[] {
  return Array.from({ length: turns }, (_, turn) => lookOf(turnedLetters(shape, turn)));
}

/** The same text for twins: shapes that the allowed turns make equal. */
export function twinKeyOf(shape: readonly string[], turns: number): string {
  return looksOf(shape, turns).sort()[0];
}

/** Each way that a shape can lie, as offsets from its first cell. */
export function waysOf(level: FitLevel, shape: readonly string[]): Cell[][] {
  return [...new Set(looksOf(shape, turnCount(level)))].map((look) =>
    cellsOf(look.split('/'), [0, -look.indexOf('#')]),
  );
}

export function fitsAt(empty: readonly string[], way: Cell[], [row, column]: Cell): boolean {
  return way.every(([down, right]) => empty[row + down]?.[column + right] === '#');
}
