/** Faults of the pieces at their homes. */
import type { Fix } from '../../../kit/analysis.ts';
import {
  cellsOf,
  describeCell,
  regionsLargestFirst,
  shapeOf,
  type Cell,
} from '../../../kit/cell.ts';
import { counted } from '../../../kit/words.ts';
import { mostPieces, type FitLevel, type Piece } from '../level.ts';
import { freeIds, outlineOf } from '../shape.ts';
import type { FitFinding } from '../types.ts';
import { autoCutFix, capped, cutFault } from './finding.ts';

export function findBrokenPieces(level: FitLevel): FitFinding[] {
  const findings = level.pieces.flatMap((piece) => {
    const cells = cellsOf(piece.shape, piece.home);
    const parts = regionsLargestFirst(cells);
    if (parts.length === 1) return [];
    const pieces = withPiecesAdded(
      level.pieces.map((other) => (other === piece ? cutDownTo(piece, parts[0]) : other)),
      parts.slice(1).map((part) => cutDownTo(bare(piece), part)),
    );
    return cutFault({
      code: 'disconnected-piece',
      title: `${piece.id} is not connected`,
      message: `${piece.id} falls into ${parts.length} parts. The cells of a piece must join along their edges.`,
      pieces: [piece.id],
      cells: piece.home ? cells : [],
      fixes: pieces ? [{ label: `Split ${piece.id}`, patch: { pieces } }] : [],
    });
  });
  return capped(findings);
}

export function findAllGiven({ pieces }: FitLevel): FitFinding[] {
  if (pieces.length === 0 || !pieces.every(({ given }) => given)) return [];
  const patch = { pieces: pieces.map((piece) => ({ ...piece, given: undefined })) };
  return [
    cutFault({
      code: 'nothing-to-play',
      title: 'Nothing is left to play',
      message: 'Every piece is given. Leave some for the player.',
      fixes: [{ label: 'Take back the given pieces', patch }],
    }),
  ];
}

/** Empty when the pieces that have homes lie apart on the board and, if all have one, fill it. */
export function findCoverFaults(level: FitLevel): FitFinding[] {
  const outline = outlineOf(level);
  const owners = Array<Piece | undefined>(level.rows * level.cols);
  const findings: FitFinding[] = [];
  for (const piece of level.pieces) {
    if (!piece.home) continue;
    const outside: Cell[] = [];
    const shared = new Map<Piece, Cell[]>();
    for (const cell of cellsOf(piece.shape, piece.home)) {
      const index = cell[0] * level.cols + cell[1];
      const owner = owners[index];
      if (outline[cell[0]]?.[cell[1]] !== '#') outside.push(cell);
      else if (!owner) owners[index] = piece;
      else if (!shared.get(owner)?.push(cell)) shared.set(owner, [cell]);
    }
    if (outside.length > 0) findings.push(offBoard(level, piece, outside));
    for (const [owner, cells] of shared) findings.push(coveredTwice(level, owner, piece, cells));
  }
  const bareCells = cellsOf(outline).filter(([row, column]) => !owners[row * level.cols + column]);
  const isAllHomed = level.pieces.every(({ home }) => home);
  if (isAllHomed && bareCells.length > 0) findings.push(uncovered(level, bareCells));
  return capped(findings);
}

function offBoard(level: FitLevel, piece: Piece, cells: Cell[]): FitFinding {
  return cutFault({
    code: 'off-board',
    title: `${piece.id} lies off the board`,
    message: `In the solution, ${piece.id} has ${counted(cells.length, 'cell')} where the board has none.`,
    pieces: [piece.id],
    cells,
    fixes: [trim(level, piece, cells)],
  });
}

function coveredTwice(level: FitLevel, first: Piece, second: Piece, cells: Cell[]): FitFinding {
  const both = `${first.id} and ${second.id}`;
  return cutFault({
    code: 'covered-twice',
    title: `${both} cover the same ${cells.length === 1 ? 'cell' : 'cells'}`,
    message: `In the solution, ${both} both cover ${placesOf(cells)}.`,
    pieces: [first.id, second.id],
    cells,
    fixes: [trim(level, second, cells), trim(level, first, cells)],
  });
}

function uncovered(level: FitLevel, cells: Cell[]): FitFinding {
  const parts = regionsLargestFirst(cells).map(shapeOf);
  const added = parts.map(({ shape, at }) => ({ id: '', shape, home: at }));
  const pieces = withPiecesAdded(level.pieces, added);
  const label = `Fill with ${counted(parts.length, 'new piece')}`;
  return cutFault({
    code: 'uncovered',
    title: `${counted(cells.length, 'cell is', 'cells are')} not covered`,
    message: `No piece covers ${placesOf(cells)}.`,
    cells,
    fixes: [...(pieces ? [{ label, patch: { pieces } }] : []), autoCutFix(level)],
  });
}

function placesOf(cells: readonly Cell[]): string {
  const rest = cells.length > 1 ? ` and ${counted(cells.length - 1, 'more cell')}` : '';
  return describeCell(cells[0]) + rest;
}

function trim(level: FitLevel, piece: Piece, cells: readonly Cell[]): Fix {
  const lost = new Set(cells.map(String));
  const kept = cellsOf(piece.shape, piece.home).filter((cell) => !lost.has(String(cell)));
  const rest = kept.length > 0 ? [cutDownTo(piece, kept)] : [];
  const pieces = level.pieces.flatMap((other) => (other === piece ? rest : [other]));
  return { label: `${kept.length > 0 ? 'Trim' : 'Remove'} ${piece.id}`, patch: { pieces } };
}

/** The piece with only `cells`, which keep their letters. */
function cutDownTo(piece: Piece, cells: readonly Cell[]): Piece {
  const { shape, at } = shapeOf(cells);
  const [top, left] = piece.home ?? [0, 0];
  const lettered = shape.map((marks, row) =>
    marks.replace(/#/g, (_, column) => piece.shape[at[0] - top + row][at[1] - left + column]),
  );
  return { ...piece, shape: lettered, ...(piece.home && { home: at }) };
}

function bare({ id, shape, home }: Piece): Piece {
  return { id, shape, ...(home && { home }) };
}

/** Gives each added piece a free id. `null` if there would be more than a level can hold. */
function withPiecesAdded(pieces: readonly Piece[], added: readonly Piece[]): Piece[] | null {
  if (pieces.length + added.length > mostPieces) return null;
  const free = freeIds(
    pieces.map(({ id }) => id),
    added.length,
  );
  return [...pieces, ...added.map((piece, index) => ({ ...piece, id: free[index] }))];
}
