/** Edits of a Fit level's outline and of the pieces that are cut from it. */
import { cellsOf, regionsLargestFirst, shapeOf, type Cell } from '../../../kit/cell.ts';
import { lockedParts } from '../../../kit/design/locks.ts';
import { resizedLetters, turnedLetters, withCells } from '../../../kit/grid.ts';
import { largestSide, type FitLevel, type Piece } from '../level.ts';
import { asGiven, freeIds, outlineOf } from '../shape.ts';

export function isOnBoard(level: FitLevel, [row, column]: Cell): boolean {
  return outlineOf(level)[row]?.[column] === '#';
}

export function isInFrame({ rows, cols }: FitLevel, [row, column]: Cell): boolean {
  return row >= 0 && row < rows && column >= 0 && column < cols;
}

function covers({ shape, home }: Piece, [row, column]: Cell): boolean {
  return home !== undefined && (shape[row - home[0]]?.[column - home[1]] ?? '.') !== '.';
}

export function pieceAtHome({ pieces }: FitLevel, cell: Cell): Piece | undefined {
  return pieces.findLast((piece) => covers(piece, cell));
}

/** A new piece must not inherit the lock of one that has gone. */
export function unusedId(level: FitLevel): string {
  return freeIds([...level.pieces.map(({ id }) => id), ...lockedParts(level, 'piece')], 1)[0];
}

export function withPiece(level: FitLevel, piece: Piece): FitLevel {
  const isNew = !level.pieces.some(({ id }) => id === piece.id);
  const pieces = isNew
    ? [...level.pieces, piece]
    : level.pieces.map((old) => (old.id === piece.id ? piece : old));
  return { ...level, pieces };
}

export function withoutPiece(level: FitLevel, id: string): FitLevel {
  return { ...level, pieces: level.pieces.filter((piece) => piece.id !== id) };
}

/** Takes cells from the pieces that cover them, and drops a piece that has none left. */
export function erased(level: FitLevel, cells: readonly Cell[]): FitLevel {
  const gone = new Set(cells.map(String));
  const pieces = level.pieces.flatMap((piece) =>
    cells.some((cell) => covers(piece, cell))
      ? trimmed(piece, (cell) => !gone.has(String(cell)))
      : piece,
  );
  return { ...level, pieces };
}

/** Gives the board's cells among `cells` to the piece `id`, which is made if it is new. */
export function painted(level: FitLevel, id: string, cells: readonly Cell[]): FitLevel {
  const piece = level.pieces.find((each) => each.id === id);
  const own = piece?.home ? cellsOf(piece.shape, piece.home) : [];
  const gained = cells.filter(
    (cell) => isOnBoard(level, cell) && pieceAtHome(level, cell) !== piece,
  );
  const added = piece ? gained : cells.filter((cell) => isOnBoard(level, cell));
  if (added.length === 0) return level;
  return withPiece(erased(level, added), reshaped(piece ?? { id, shape: [] }, [...own, ...added]));
}

/** Carves the cells out as a new piece. What that cuts in two becomes two pieces. */
export function split(level: FitLevel, cells: readonly Cell[]): FitLevel {
  const crossed = new Set(cells.map((cell) => pieceAtHome(level, cell)?.id));
  let result = painted(level, unusedId(level), cells);
  for (const piece of result.pieces) {
    if (!piece.home || !crossed.has(piece.id)) continue;
    for (const part of regionsLargestFirst(cellsOf(piece.shape, piece.home)).slice(1)) {
      result = painted(result, unusedId(result), part);
    }
  }
  return result;
}

/** Joins every piece that the cells touch into the first of them. */
export function merged(level: FitLevel, cells: readonly Cell[]): FitLevel {
  const [first, ...others] = new Set(cells.flatMap((cell) => pieceAtHome(level, cell) ?? []));
  const joined = others.flatMap(({ shape, home }) => cellsOf(shape, home));
  return first ? painted(level, first.id, joined) : level;
}

/** Cells that leave the board leave their pieces too. */
export function outlined(level: FitLevel, cells: readonly Cell[], isBoard: boolean): FitLevel {
  const inside = cells.filter((cell) => isInFrame(level, cell));
  const rows = withCells(outlineOf(level), inside, isBoard ? '#' : '.');
  return withOutline(isBoard ? level : erased(level, inside), rows);
}

/** Keeps the top left corner. */
export function resized(level: FitLevel, cols: number, rows: number): FitLevel {
  const outline = resizedLetters(outlineOf(level), { width: cols, height: rows }, '#');
  const sized = withOutline({ ...level, rows, cols }, outline);
  const pieces = sized.pieces.flatMap((piece) => trimmed(piece, (cell) => isInFrame(sized, cell)));
  return { ...sized, pieces };
}

/** Draws a loose piece where the cells are, if it is within the limits. */
export function withDrawnPiece(level: FitLevel, cells: readonly Cell[]): FitLevel {
  const { shape, at } = shapeOf(cells);
  if (Math.max(shape.length, shape[0].length) > largestSide) return level;
  return withPiece(level, { id: unusedId(level), shape, seat: at });
}

export function withTurnedShape(level: FitLevel, piece: Piece, turn: number): FitLevel {
  return withPiece(level, { ...piece, shape: turnedLetters(piece.shape, turn) });
}

/** Gives the pieces that the cells touch to the player, or takes them back if the first is given. */
export function toggledGiven(level: FitLevel, cells: readonly Cell[]): FitLevel {
  const touched = cells.flatMap((cell) => pieceAtHome(level, cell) ?? []);
  const toggled = (piece: Piece): Piece =>
    touched[0].given ? { ...piece, given: undefined } : asGiven(piece);
  return { ...level, pieces: level.pieces.map((it) => (touched.includes(it) ? toggled(it) : it)) };
}

export function loosened(level: FitLevel): FitLevel {
  return {
    ...level,
    pieces: level.pieces.map((piece) => ({ ...piece, home: undefined, given: undefined })),
  };
}

export function withOutline(level: FitLevel, outline: string[]): FitLevel {
  return { ...level, outline: outline.some((row) => row.includes('.')) ? outline : undefined };
}

/** The piece with only the cells that it `keeps`, or none if that leaves nothing. */
function trimmed(piece: Piece, keeps: (cell: Cell) => boolean): Piece[] {
  if (!piece.home) return [piece];
  const cells = cellsOf(piece.shape, piece.home);
  const kept = cells.filter(keeps);
  if (kept.length === cells.length) return [piece];
  return kept.length > 0 ? [reshaped(piece, kept)] : [];
}

function reshaped(piece: Piece, cells: readonly Cell[]): Piece {
  const { shape, at } = shapeOf(cells);
  return { ...piece, shape, home: at };
}
