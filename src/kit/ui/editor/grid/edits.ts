/** What the tools of a grid kind's editor do to a level. */
import { Budget } from '../../../budget.ts';
import type { Cell } from '../../../cell.ts';
import { unattended } from '../../../control.ts';
import { lockOf } from '../../../design/locks.ts';
import {
  resizedGrid,
  resizedList,
  withCells,
  type GridSize,
  type LineValues,
} from '../../../grid.ts';
import {
  blankTile,
  labelAt,
  largestSide,
  open,
  drawnPictureOf,
  puzzleFieldsOf,
  sizeOf,
  tileOf,
  withPicture,
  type GridLevel,
  type LineClue,
} from '../../../rules/board.ts';
import { checkSolution } from '../../../rules/check.ts';
import { Deducer } from '../../../rules/deducer.ts';
import type { GridDefinition, Tile } from '../../../rules/definition.ts';
import { blankOf, groundOf, labelsBeside } from '../../../rules/edits.ts';
import { isUnstarted } from '../../../rules/grid-kind.ts';
import { Model } from '../../../rules/model.ts';
import { areaOf } from '../../board/cells.ts';
import type { Canvas, Lockable, Tiles } from '../canvas.ts';

/** The designer's drawing, or for a level that came as clues alone, what its lines say by themselves. */
export function editablePictureOf(definition: GridDefinition, level: GridLevel): string[] {
  const picture = drawnPictureOf(definition, level);
  if (picture) return picture;
  const deducer = new Deducer(new Model(definition, level), new Budget(Infinity, unattended));
  deducer.propagate();
  return deducer.model
    .rowsBy((literal) => deducer.values[literal] > 0)
    .map((row) => row.replaceAll(open, () => definition.values[0].letter));
}

/** The drawing, unless typed clues have left it behind and have a solution of their own. */
export function intendedOf(
  definition: GridDefinition,
  level: GridLevel,
  solution?: string[] | null,
): string[] | undefined {
  const picture = drawnPictureOf(definition, level);
  return picture && (!solution || checkSolution(definition, level, picture).length === 0)
    ? picture
    : (solution ?? undefined);
}

/** Only the lines that have changed get new clues, so that typed and hidden ones stay. */
export function redrawn(
  definition: GridDefinition,
  level: GridLevel,
  before: readonly string[],
  picture: string[],
): GridLevel {
  const [old, next] = [before, picture].map((rows) => withPicture(definition, level, [...rows]));
  const merged = (field: 'rowClues' | 'colClues'): LineClue[] | undefined =>
    next[field]?.map((clue, line) => {
      const present = level[field]?.[line];
      return present === undefined ||
        (present !== null && String(clue) !== String(old[field]?.[line]))
        ? clue
        : present;
    });
  return { ...next, rowClues: merged('rowClues'), colClues: merged('colClues') };
}

export function freeLabelOf(regions: readonly string[]): string {
  const used = regions.join('');
  for (let index = 0; ; index++) if (!used.includes(labelAt(index))) return labelAt(index);
}

/** The clues that a cell can take in turn, and then none. */
export function nextClueOf(definition: GridDefinition, letter: string): string {
  const clues = (definition.tiles ?? []).filter((tile: Tile) => tile.on);
  const alike = clues.filter(({ on }) => on === groundOf(definition, letter));
  return alike.length > 0
    ? (alike[alike.findIndex((tile) => tile.letter === letter) + 1]?.letter ??
        tileOf(definition, letter)?.on)
    : clues[0].letter;
}

export function resized(definition: GridDefinition, level: GridLevel, size: GridSize): GridLevel {
  if (isUnstarted(definition, level)) return { ...level, ...blankOf(definition, size) };
  const canvas = canvasOf(definition);
  const { width, height } = sizeOf(puzzleFieldsOf(definition, level));
  const linesOf = (from: number, to: number): number[] =>
    resizedList([...Array(from).keys()], to, () => -1);
  return canvas.withTiles(level, resizedGrid(canvas.tilesOf(level), size, canvas.blank), {
    row: linesOf(height, size.height),
    column: linesOf(width, size.width),
  });
}

/** A tile is a letter for each layer: of `grid`, of the picture, and then the name of the region. */
export function canvasOf(definition: GridDefinition): Canvas<GridLevel> {
  const { tiles, lines, regions, values } = definition;
  const blank = (tiles ? blankTile : '') + (lines ? values[0].letter : '');
  return {
    blank,
    extent: largestSide,
    isLabel: (tile) => blank === '' && tile !== '',
    tilesOf(level) {
      const layers = [
        tiles && level.grid,
        lines && editablePictureOf(definition, level),
        regions && level.regions,
      ].filter((layer) => layer !== undefined);
      return layers[0].map((row, y) =>
        Array.from(row, (_, x) => layers.map((layer) => layer[y][x]).join('')),
      );
    },
    withTiles(level, all, origins?: LineValues<number>) {
      const layerAt = (place: number): string[] =>
        all.map((row) => row.map((tile) => tile[place]).join(''));
      const next = {
        ...level,
        ...(tiles && { grid: layerAt(0) }),
        ...(regions && {
          regions: regionLettersOf(all.map((row) => row.map((tile) => tile.slice(blank.length)))),
        }),
      };
      if (!lines) return next;
      const picture = layerAt(blank.length - 1);
      return origins
        ? withPicture(definition, next, picture)
        : redrawn(definition, next, editablePictureOf(definition, level), picture);
    },
    lockablesOf({ rowClues = [], colClues = [] }, cells) {
      const lineAt = (part: 'row' | 'column', index: number, cell: Cell): Lockable => ({
        lock: lockOf(part, index),
        area: areaOf(cell),
        isDrawn: false,
      });
      return lines
        ? [
            ...cells,
            ...rowClues.map((_, row) => lineAt('row', row, [row, -1])),
            ...colClues.map((_, column) => lineAt('column', column, [-1, column])),
          ]
        : cells;
    },
  };
}

/** A copied region gets a letter of its own, and a cell that is in none joins a neighbour. */
function regionLettersOf(names: Tiles): string[] {
  let rows = names.map((row) => row.map((name) => (name.length === 1 ? name : ' ')).join(''));
  const cellsOf = (wanted: string): Cell[] =>
    names.flatMap((row, y) => row.flatMap((name, x): Cell[] => (name === wanted ? [[y, x]] : [])));
  for (const name of new Set(names.flat().filter(({ length }) => length > 1)))
    rows = withCells(rows, cellsOf(name), freeLabelOf(rows));
  if (rows.join('').trim() === '') return rows.map((row) => row.replaceAll(' ', labelAt(0)));
  while (rows.join('').includes(' ')) {
    const before = rows;
    rows = before.map((row, y) =>
      Array.from(row, (label, x) =>
        label === ' ' ? (labelsBeside(before, [y, x])[0] ?? label) : label,
      ).join(''),
    );
  }
  return rows;
}
