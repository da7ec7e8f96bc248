import { cellsOf, regionsLargestFirst, shapeOf, type Cell } from '../../../kit/cell.ts';
import { groupedBy } from '../../../kit/collections.ts';
import { lockOf } from '../../../kit/design/locks.ts';
import { cellsIn } from '../../../kit/grid.ts';
import { areaOf } from '../../../kit/ui/board/cells.ts';
import type { Canvas, Tiles } from '../../../kit/ui/editor/canvas.ts';
import { largestSide, type FitLevel, type Piece } from '../level.ts';
import { lookOf, outlineOf } from '../shape.ts';
import { unusedId, withOutline } from './board-edits.ts';
import { asCut } from './seating.ts';

/** `.` is a hole, `#` a bare cell, and this a piece's cell. */
const labelOf = ({ id }: Piece): string => `=${id}`;
const isLabel = (tile: string): boolean => tile.startsWith('=');

function tilesOf(level: FitLevel): Tiles {
  const tiles = outlineOf(level).map((row) => [...row]);
  for (const piece of level.pieces) {
    for (const [row, column] of piece.home ? cellsOf(piece.shape, piece.home) : []) {
      if ((tiles[row]?.[column] ?? '.') !== '.') tiles[row][column] = labelOf(piece);
    }
  }
  return tiles;
}

function cellsByLabel(tiles: Tiles): Map<string, Cell[]> {
  const tileAt = ([row, column]: Cell): string => tiles[row][column];
  const all = cellsIn({ top: 0, left: 0, width: tiles[0].length, height: tiles.length });
  const groups = groupedBy(
    all.filter((cell) => isLabel(tileAt(cell))),
    tileAt,
  );
  return new Map(groups.map((cells) => [tileAt(cells[0]), cells]));
}

/** A piece that is cut in two becomes two. Seats beyond the board keep their distance from it. */
function withTiles(level: FitLevel, tiles: Tiles): FitLevel {
  const [rows, cols] = [tiles.length, tiles[0].length];
  const [before, after] = [tilesOf(level), tiles].map(cellsByLabel);
  const beyond = (at: number, old: number, now: number): number =>
    at >= old ? Math.round((at + now - old) * 100) / 100 : at;
  const spare: Cell[][] = [];
  const pieces = level.pieces.flatMap((stored): Piece[] => {
    const { seat } = stored;
    const piece = { ...stored };
    if (seat) piece.seat = [beyond(seat[0], level.rows, rows), beyond(seat[1], level.cols, cols)];
    const cells = after.get(labelOf(piece));
    after.delete(labelOf(piece));
    if (String(cells) === String(before.get(labelOf(piece)))) return [piece];
    const [largest, ...others] = regionsLargestFirst(cells ?? []);
    spare.push(...others);
    if (!largest) return [];
    const { shape, at } = shapeOf(largest);
    return [
      { ...piece, shape: lookOf(shape) === lookOf(piece.shape) ? piece.shape : shape, home: at },
    ];
  });
  for (const cells of [...spare, ...[...after.values()].flatMap(regionsLargestFirst)]) {
    const { shape, at } = shapeOf(cells);
    pieces.push({ id: unusedId({ ...level, pieces }), shape, home: at });
  }
  const outline = tiles.map((row) => row.map((tile) => (tile === '.' ? '.' : '#')).join(''));
  return withOutline({ ...level, rows, cols, pieces }, outline);
}

export const canvas: Canvas<FitLevel> = {
  blank: '#',
  extent: largestSide,
  tilesOf,
  withTiles,
  isLabel,
  lockablesOf(level, cells) {
    const tiles = tilesOf(level);
    const bare = cells.filter(({ area }) => !isLabel(tiles[area.y][area.x]));
    const pieces = asCut(level).flatMap(({ piece, shape, at }) =>
      cellsOf(shape, at).map((cell) => ({
        lock: lockOf('piece', piece.id),
        area: areaOf(cell),
        isDrawn: true,
      })),
    );
    // No search changes the outline, so its holes need no lock.
    return [...bare.map((cell) => ({ ...cell, isDrawn: false })), ...pieces];
  },
};
