/** The smallest changes to a grid level, from which its fixes and its generator are made. */
import { besideOf, describeCell, regionsLargestFirst, type Cell } from '../cell.ts';
import { lockedCells, lockedParts } from '../design/locks.ts';
import { cellsWhere, withCells, type GridSize } from '../grid.ts';
import { withArticle } from '../words.ts';
import {
  blankTile,
  labelAt,
  drawnPictureOf,
  puzzleFieldsOf,
  tileOf,
  withPicture,
  type GridLevel,
} from './board.ts';
import type { GridDefinition } from './definition.ts';
import { oneOf } from './sentences.ts';

export interface Edit {
  label: string;
  cell: Cell;
  level: GridLevel;
}

/** The tile under a clue, or else the tile itself. */
export const groundOf = (definition: GridDefinition, letter: string): string =>
  tileOf(definition, letter)?.on ?? (tileOf(definition, letter)?.gives ? blankTile : letter);

/** The regions with a cell given to another. Whatever that cuts off from the rest of its old region goes with it. */
export function withCellMoved(
  regions: readonly string[],
  cell: Cell,
  to: string,
): string[] | undefined {
  const from = regions[cell[0]][cell[1]];
  const moved = withCells(regions, [cell], to);
  const [kept, ...cutOff] = regionsLargestFirst(cellsWhere(moved, (label) => label === from));
  return kept && withCells(moved, cutOff.flat(), to);
}

export function labelsBeside(regions: readonly string[], cell: Cell): string[] {
  const beside = besideOf(cell).map(([row, column]) => regions[row]?.[column]);
  return [...new Set(beside)].filter(
    (label) => label !== undefined && label !== regions[cell[0]][cell[1]],
  );
}

/** Every change of one cell. `picture` is the solution that the clues of lines follow, if there is one. */
export function editsAt(
  definition: GridDefinition,
  level: GridLevel,
  cell: Cell,
  picture?: readonly string[],
): Edit[] {
  const { grid, regions } = puzzleFieldsOf(definition, level);
  const [place, [row, column], edits] = [describeCell(cell), cell, [] as Edit[]];
  const offer = (label: string, changed: GridLevel): void =>
    void edits.push({ label, cell, level: changed });
  if (grid) {
    const now = grid[row][column];
    const withTile = (letter: string): GridLevel => ({
      ...level,
      grid: withCells(grid, [cell], letter),
    });
    for (const { letter, name } of definition.tiles ?? []) {
      const suits =
        groundOf(definition, letter) === groundOf(definition, now) ||
        (now === blankTile && groundOf(definition, letter) === letter);
      if (letter !== now && suits) offer(`Make ${place} ${withArticle(name)}`, withTile(letter));
    }
    if (now !== blankTile) offer(`Empty ${place}`, withTile(blankTile));
  }
  for (const label of regions ? labelsBeside(regions, cell) : []) {
    const moved = regions && withCellMoved(regions, cell, label);
    const sides = {
      above: regions?.[row - 1]?.[column],
      below: regions?.[row + 1]?.[column],
      'on its left': regions?.[row][column - 1],
      'on its right': label,
    };
    if (moved)
      offer(
        `Give ${place} to the region ${Object.entries(sides).find(([, it]) => it === label)?.[0]}`,
        { ...level, regions: moved },
      );
  }
  for (const value of definition.lines && picture ? definition.values : []) {
    if (picture && value.letter !== picture[row][column])
      offer(
        `Make ${place} ${oneOf(value)}`,
        withPicture(definition, level, withCells(picture, [cell], value.letter)),
      );
  }
  return edits;
}

export function lockedValuesOf(definition: GridDefinition, level: GridLevel): string[] {
  const [{ grid, regions, rowClues, colClues }, picture] = [
    puzzleFieldsOf(definition, level),
    drawnPictureOf(definition, level),
  ];
  return [
    ...lockedCells(level).map(
      ([row, column]) =>
        `${row},${column} ${[grid, regions, picture].map((layer) => layer?.[row]?.[column])}`,
    ),
    ...lockedParts(level, 'row').map((row) => `row ${row} ${rowClues?.[Number(row)]}`),
    ...lockedParts(level, 'column').map(
      (column) => `column ${column} ${colClues?.[Number(column)]}`,
    ),
  ];
}

/** A new level has a region for each row, or as near as its kind's number of regions comes. */
export function blankOf(definition: GridDefinition, { width, height }: GridSize): GridLevel {
  const { name, tiles, regions, numbers = {}, values } = definition;
  const filled = (letter: string): string[] => Array<string>(height).fill(letter.repeat(width));
  const share = (regions?.countFor(width, height) ?? 1) / (width * height);
  const level = {
    kind: name,
    ...definition.fields,
    ...Object.fromEntries(
      Object.entries(numbers).map(([field, { usual }]) => [field, usual(Math.min(width, height))]),
    ),
    ...(tiles && { grid: filled(blankTile) }),
    ...(regions && {
      regions: filled(' ').map((row, y) =>
        Array.from(row, (_, x) => labelAt(Math.floor((y * width + x + 0.5) * share))).join(''),
      ),
    }),
  };
  return withPicture(definition, level, filled(values[0].letter));
}
