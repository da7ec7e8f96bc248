/** A level as a grid of tiles. From this alone come regions, symmetry, lines and locks, for any kind. */
import type { Cell } from '../../cell.ts';
import { lockOf } from '../../design/locks.ts';
import { cellsIn, type Area, type LineValues } from '../../grid.ts';
import type { Level } from '../../level.ts';
import { areaOf } from '../board/cells.ts';
import type { Bounds } from '../board/pointer.ts';

export type Tiles = string[][];

/** Something that can be locked. A piece has one for each of its cells, all with the same lock. */
export interface Lockable {
  lock: string;
  area: Bounds;
  /** It holds something that the designer has drawn. */
  isDrawn: boolean;
}

export interface Canvas<L extends Level = Level> {
  tilesOf(level: L): Tiles;
  /** Once lines have come or gone, `origins` has the earlier index of each, and -1 for a new one. */
  withTiles(level: L, tiles: Tiles, origins?: LineValues<number>): L;
  blank: string;
  /** The largest side, or `floor` for a grid of one size whose content stands on its last row. */
  extent: number | 'floor';
  /** The tiles that are drawn, if not all. */
  shownOf?(level: L): Area;
  /** Whether a tile names a group of cells, such as a piece. A copy of a group gets a new name. */
  isLabel?(tile: string): boolean;
  /** For a tile that looks like another in a mirror. */
  mirrored?(tile: string): string;
  /** Given those of the cells. */
  lockablesOf?(level: L, cells: Lockable[]): Lockable[];
}

export function shownOf<L extends Level>(canvas: Canvas<L>, level: L): Area {
  const tiles = canvas.tilesOf(level);
  return (
    canvas.shownOf?.(level) ?? { top: 0, left: 0, width: tiles[0].length, height: tiles.length }
  );
}

export function cellLockablesOf<L extends Level>(canvas: Canvas<L>, level: L): Lockable[] {
  const tiles = canvas.tilesOf(level);
  return cellsIn(shownOf(canvas, level)).map((cell: Cell) => ({
    lock: lockOf('cell', cell),
    area: areaOf(cell),
    isDrawn: tiles[cell[0]][cell[1]] !== canvas.blank,
  }));
}

export function lockablesOf<L extends Level>(canvas: Canvas<L>, level: L): Lockable[] {
  const cells = cellLockablesOf(canvas, level);
  return canvas.lockablesOf?.(level, cells) ?? cells;
}
