/** Edits of a level's tiles: moving a region, adding and removing lines, and drawing with symmetry. */
import { sameCell, type Cell } from '../../cell.ts';
import { clamped } from '../../collections.ts';
import { lockOf, locksOf, withLocks, withMovedLocks } from '../../design/locks.ts';
import { InputError } from '../../errors.ts';
import { cellsIn, turnedCell, turnedGrid, type Area, type LineValues } from '../../grid.ts';
import type { Level } from '../../level.ts';
import { shownOf, type Canvas, type Tiles } from './canvas.ts';

interface Held {
  tile: string;
  isLocked: boolean;
}

/** A region above a level. What lies under it is lost only where it is last put down. */
export interface Floating<L> {
  /** The level before the region was lifted or pasted, and the place that it was lifted from. */
  level: L;
  source?: Area;
  held: Held[][];
  at: Cell;
}

export function areaOfFloating({ held, at }: Floating<unknown>): Area {
  return { top: at[0], left: at[1], height: held.length, width: held[0].length };
}

export function copied<L extends Level>(canvas: Canvas<L>, level: L, area: Area): Tiles {
  const rows = canvas.tilesOf(level).slice(area.top, area.top + area.height);
  return rows.map((tiles) => tiles.slice(area.left, area.left + area.width));
}

export function lifted<L extends Level>(canvas: Canvas<L>, level: L, source: Area): Floating<L> {
  const locks = new Set(locksOf(level));
  const held = copied(canvas, level, source).map((tiles, row) =>
    tiles.map((tile, column) => ({
      tile,
      isLocked: locks.has(lockOf('cell', [source.top + row, source.left + column])),
    })),
  );
  return { level, source, held, at: [source.top, source.left] };
}

export function pasted<L extends Level>(
  canvas: Canvas<L>,
  level: L,
  tiles: Tiles,
  at: Cell,
): Floating<L> {
  const held = tiles.map((row) =>
    row.map((tile) => ({ tile: canvas.isLabel?.(tile) ? `${tile} copy` : tile, isLocked: false })),
  );
  return movedTo(canvas, { level, held, at }, at);
}

/** As near to `at` as the board allows. Throws an `InputError` if the region is larger than that. */
export function movedTo<L extends Level>(
  canvas: Canvas<L>,
  floating: Floating<L>,
  at: Cell,
): Floating<L> {
  const tiles = canvas.tilesOf(floating.level);
  const { width, height } = areaOfFloating(floating);
  if (height > tiles.length || width > tiles[0].length) {
    throw new InputError(`A region of ${width}×${height} does not fit on this board.`);
  }
  const { top } = shownOf(canvas, floating.level);
  const lowest = tiles.length - height;
  const row = clamped(at[0], Math.min(top, lowest), lowest);
  return { ...floating, at: [row, clamped(at[1], 0, tiles[0].length - width)] };
}

/** About its middle. */
export function turnedRegion<L extends Level>(
  canvas: Canvas<L>,
  floating: Floating<L>,
  turn: number,
): Floating<L> {
  const held = turnedGrid(floating.held, turn).map((row) =>
    row.map((each) => ({ ...each, tile: turnedTile(canvas, each.tile, turn) })),
  );
  const shift = Math.trunc((floating.held.length - held.length) / 2);
  return movedTo(canvas, { ...floating, held }, [floating.at[0] + shift, floating.at[1] - shift]);
}

function turnedTile<L extends Level>(canvas: Canvas<L>, tile: string, turn: number): string {
  return turn >= 4 ? (canvas.mirrored?.(tile) ?? tile) : tile;
}

export function dropped<L extends Level>(canvas: Canvas<L>, floating: Floating<L>): L {
  const { level, source, held, at } = floating;
  const tiles = canvas.tilesOf(level);
  const locks = new Set(locksOf(level));
  const put = (cell: Cell, { tile, isLocked }: Held): void => {
    tiles[cell[0]][cell[1]] = tile;
    if (isLocked) locks.add(lockOf('cell', cell));
    else locks.delete(lockOf('cell', cell));
  };
  for (const cell of source ? cellsIn(source) : [])
    put(cell, { tile: canvas.blank, isLocked: false });
  held.forEach((row, down) =>
    row.forEach((each, across) => put([at[0] + down, at[1] + across], each)),
  );
  return withLocks(canvas.withTiles(level, tiles), locks);
}

export function emptied<L extends Level>(canvas: Canvas<L>, level: L, area: Area): L {
  return dropped(canvas, { level, source: area, held: [], at: [0, 0] });
}

/** Takes out `removed` lines from `index` on, and puts in `added` blank ones. */
export function withLines<L extends Level>(
  canvas: Canvas<L>,
  level: L,
  axis: 'row' | 'column',
  { index, removed = 0, added = 0 }: { index: number; removed?: number; added?: number },
): L {
  const tiles = canvas.tilesOf(level);
  const before = { row: [...tiles.keys()], column: [...tiles[0].keys()] };
  const blanks = (count: number): number[] => Array<number>(count).fill(-1);
  let lines = before[axis].toSpliced(index, removed, ...blanks(added));
  if (canvas.extent === 'floor') {
    const { length } = before[axis];
    const padded = axis === 'row' ? [...blanks(removed), ...lines] : [...lines, ...blanks(removed)];
    lines = axis === 'row' ? padded.slice(-length) : padded.slice(0, length);
    const isLost = (line: number): boolean =>
      !lines.includes(line) &&
      (axis === 'row' ? tiles[line] : tiles.map((row) => row[line])).some(
        (it) => it !== canvas.blank,
      );
    if (added > 0 && before[axis].some(isLost)) {
      throw new InputError(`Another ${axis} would push cells off the board.`);
    }
  } else if (lines.length < 1 || lines.length > canvas.extent) {
    throw new InputError(`The board must have from 1 to ${canvas.extent} ${axis}s.`);
  }
  const origins: LineValues<number> = { ...before, [axis]: lines };
  const after = origins.row.map((row) =>
    origins.column.map((column) => tiles[row]?.[column] ?? canvas.blank),
  );
  const along = axis === 'row' ? 0 : 1;
  return withMovedLocks(canvas.withTiles(level, after, origins), (cell) => {
    const to = Number.isInteger(cell[along]) ? lines.indexOf(cell[along]) : cell[along];
    return to < 0 ? undefined : (cell.with(along, to) as Cell);
  });
}

/** `edited` with whatever it changes of `level` repeated after each of `turns`. */
export function withImages<L extends Level>(
  canvas: Canvas<L>,
  level: L,
  edited: L,
  turns: readonly number[],
): L {
  if (turns.length === 0) return edited;
  const [before, drawn] = [canvas.tilesOf(level), canvas.tilesOf(edited)];
  const tiles = canvas.tilesOf(edited);
  const size = { top: 0, left: 0, width: before[0].length, height: before.length };
  const at = (grid: Tiles, [row, column]: Cell): string => grid[row][column];
  const all = cellsIn(size);
  const changed = all.filter((cell) => at(before, cell) !== at(drawn, cell));
  for (const turn of turns) {
    const imageOf = (cell: Cell): Cell => turnedCell(cell, turn, size);
    const onAxis = changed.filter((cell) => sameCell(cell, imageOf(cell)));
    const partnerOf = (label: string): string => {
      const own = all.find((cell) => at(before, cell) === label);
      const partner = own && at(before, imageOf(own));
      if (partner && canvas.isLabel?.(partner)) return partner;
      const meetsImage = changed.some(
        (it) => at(drawn, it) === label && at(drawn, imageOf(it)) === label,
      );
      return meetsImage ? label : `${label} image ${turn}`;
    };
    const partners = new Map<string, string>();
    for (const cell of changed) {
      const [tile, image] = [at(drawn, cell), imageOf(cell)];
      const isLabel = canvas.isLabel?.(tile) ?? false;
      // A tent that comes with a tree on the axis belongs to that one tree, and needs no image.
      const belongsToAxis = onAxis.some(
        (other) =>
          !isLabel && ![tile, canvas.blank].includes(at(drawn, other)) && tile !== canvas.blank,
      );
      if (belongsToAxis || at(before, image) !== at(drawn, image)) continue;
      if (isLabel && !partners.has(tile)) partners.set(tile, partnerOf(tile));
      tiles[image[0]][image[1]] = partners.get(tile) ?? turnedTile(canvas, tile, turn);
    }
  }
  return changed.length > 0 ? canvas.withTiles(edited, tiles) : edited;
}
