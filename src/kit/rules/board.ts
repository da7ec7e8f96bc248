/** A grid kind's levels: their schema, their layers, and the board that the rules see. */
import { findKey, isEqual, mapValues } from 'es-toolkit';
import { z } from 'zod';
import { besideOf, describeCell, isWithin, type Cell } from '../cell.ts';
import { lockFields, withMovedLocks } from '../design/locks.ts';
import { InputError, messageOf } from '../errors.ts';
import { allTurns, turnedCell, turnedLetters, type GridSize } from '../grid.ts';
import { levelFields, type Level } from '../level.ts';
import type {
  Board,
  Constraint,
  GridDefinition,
  Line,
  Tile,
  Value,
  ValueAt,
} from './definition.ts';

export const largestSide = 50;
export const blankTile = '.';
/** In a position, a cell whose value is not known. */
export const open = '?';

export type LineClue = number[] | null;

/** It has those layers that its kind names. */
export interface GridLevel extends Level {
  grid?: string[];
  regions?: string[];
  rowClues?: LineClue[];
  colClues?: LineClue[];
  /** The drawing that the clues of the lines follow. */
  editor?: { picture?: string[] };
}

export function gameFieldsOf({
  tiles,
  regions,
  lines,
  numbers = {},
  fields = {},
}: GridDefinition): string[] {
  return [
    ...Object.keys(numbers),
    ...(tiles ? ['grid'] : []),
    ...(regions ? ['regions'] : []),
    ...(lines ? ['rowClues', 'colClues'] : []),
    ...Object.keys(fields),
  ];
}

export function sizeOf({ grid, regions, rowClues = [], colClues = [] }: GridLevel): GridSize {
  const rows = grid ?? regions;
  return rows
    ? { width: rows[0].length, height: rows.length }
    : { width: colClues.length, height: rowClues.length };
}

export function rowsOf(letters: readonly string[]): z.ZodType<string[]> {
  const pattern = new RegExp(
    `^[${letters.join('').replace(/[\\\]^-]/g, '\\$&')}]{1,${largestSide}}$`,
  );
  const row = z
    .string()
    .regex(pattern, `a row has from 1 to ${largestSide} of ${letters.join(' ')}`);
  return z.array(row).min(1).max(largestSide);
}

export function schemaOf(definition: GridDefinition): z.ZodType<GridLevel> {
  const { name, tiles, regions, lines, numbers = {}, fields: own = {} } = definition;
  const clues = z
    .array(z.array(z.int().min(0).max(10_000)).max(largestSide).nullable())
    .min(1)
    .max(largestSide);
  const labels = z
    .string()
    .regex(/^[!-~\u00c0-\ud7ff]+$/, 'a row has one letter or digit for each cell')
    .max(largestSide);
  const shape = {
    kind: z.literal(name),
    ...levelFields,
    ...lockFields,
    ...Object.fromEntries(
      Object.entries(numbers).map(([field, { min, max }]) => [field, z.int().min(min).max(max)]),
    ),
    ...mapValues(own, () => z.json().optional()),
    ...(tiles && { grid: rowsOf([blankTile, ...tiles.map(({ letter }) => letter)]) }),
    ...(regions && { regions: z.array(labels).min(1).max(largestSide) }),
    ...(lines && {
      rowClues: clues,
      colClues: clues,
      editor: z.looseObject({ picture: z.array(z.string()).optional() }).optional(),
    }),
  };
  return z.looseObject(shape).superRefine((fields, context) => {
    const level = puzzleFieldsOf(definition, fields as GridLevel);
    if ((level.grid ?? level.regions)?.length === 0) return;
    const { width, height } = sizeOf(level);
    const fault = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    for (const layer of ['grid', 'regions'] as const) {
      const row = level[layer]?.findIndex(({ length }) => length !== width) ?? -1;
      if (row >= 0) fault([layer, row], `every row must have ${width} cells, as the first has`);
    }
    for (const [field, length] of Object.entries({
      regions: height,
      rowClues: height,
      colClues: width,
    })) {
      if (Array.isArray(level[field]) && level[field].length !== length)
        fault([field], `it must have ${length} entries`);
    }
  }) as unknown as z.ZodType<GridLevel>;
}

/** A studio's level may have a field of its own that has the name of another kind's layer. */
export function puzzleFieldsOf(definition: GridDefinition, level: GridLevel): GridLevel {
  const valueOf = (field: string): unknown => level[field] ?? definition.fields?.[field];
  return {
    kind: level.kind,
    ...Object.fromEntries(gameFieldsOf(definition).map((field) => [field, valueOf(field)])),
  };
}

/** For a format that holds the layers alone. */
export function refuseOwnFields(
  definition: GridDefinition,
  level: GridLevel,
  format: string,
): void {
  const puzzle = puzzleFieldsOf(definition, level);
  const used = findKey(definition.fields ?? {}, (blank, field) => !isEqual(puzzle[field], blank));
  if (used) throw new InputError(`${format} cannot hold "${used}", which is part of the puzzle.`);
}

const plainLabels = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
export const labelAt = (index: number): string =>
  plainLabels[index] ?? String.fromCharCode(0x100 + index);

/** Names the regions in reading order. */
export function lettered(rows: readonly Iterable<string | number>[]): string[] {
  const labels = new Map<string | number, string>();
  const labelOf = (name: string | number): string =>
    labels.get(name) ?? (labels.set(name, labelAt(labels.size)).get(name) as string);
  return rows.map((row) => Array.from(row, labelOf).join(''));
}

export function puzzleOf(definition: GridDefinition, level: GridLevel): GridLevel {
  const puzzle = puzzleFieldsOf(definition, level);
  return puzzle.regions ? { ...puzzle, regions: lettered(puzzle.regions) } : puzzle;
}

export function turned(definition: GridDefinition, level: GridLevel, turn: number): GridLevel {
  const puzzle = puzzleFieldsOf(definition, level);
  const { grid, regions } = puzzle;
  let { rowClues = [], colClues = [] } = puzzle;
  const backwards = (clues: LineClue[]): LineClue[] =>
    clues.map((clue) => clue && clue.toReversed());
  if (turn >= 4) [rowClues, colClues] = [backwards(rowClues), colClues.toReversed()];
  for (let quarter = 0; quarter < turn % 4; quarter++)
    [rowClues, colClues] = [backwards(colClues), rowClues.toReversed()];
  const picture = drawnPictureOf(definition, level);
  const layers = {
    ...(grid && { grid: turnedLetters(grid, turn) }),
    ...(regions && { regions: turnedLetters(regions, turn) }),
    ...(definition.lines && {
      rowClues,
      colClues,
      editor: picture && { picture: turnedLetters(picture, turn) },
    }),
  };
  return withMovedLocks({ ...level, ...layers }, (cell) => turnedCell(cell, turn, sizeOf(puzzle)));
}

/** The one orientation in which a puzzle is compared and rated. */
export function canonicalOf(
  definition: GridDefinition,
  level: GridLevel,
): { puzzle: GridLevel; turn: number; text: string } {
  const bare = puzzleFieldsOf(definition, level);
  return (definition.isTurnable ? allTurns : [0])
    .map((turn) => {
      const puzzle = puzzleOf(definition, turned(definition, bare, turn));
      return { puzzle, turn, text: JSON.stringify(puzzle) };
    })
    .reduce((least, other) => (other.text < least.text ? other : least));
}

/** The designer's drawing, if the level has one that fits it. */
export function drawnPictureOf(definition: GridDefinition, level: GridLevel): string[] | undefined {
  const picture = definition.lines && level.editor?.picture;
  const { width, height } = sizeOf(puzzleFieldsOf(definition, level));
  const fits = (row: string): boolean =>
    row.length === width &&
    [...row].every((it) => definition.values.some(({ letter }) => letter === it));
  return picture?.length === height && picture.every(fits) ? picture : undefined;
}

/** The level with that drawing, and the clues that follow from it. */
export function withPicture(
  { lines }: GridDefinition,
  level: GridLevel,
  picture: string[],
): GridLevel {
  if (!lines) return level;
  const rowClues = picture.map((row) => lines.clueOf([...row]));
  const colClues = [...picture[0]].map((_, column) =>
    lines.clueOf(picture.map((row) => row[column])),
  );
  return { ...level, rowClues, colClues, editor: { picture } };
}

export const tileOf = ({ tiles }: GridDefinition, letter?: string): Tile | undefined =>
  tiles?.find((tile) => tile.letter === letter);

export function boardOf(definition: GridDefinition, level: GridLevel): Board {
  const puzzle = puzzleFieldsOf(definition, level);
  const [{ width, height }, { grid, regions, rowClues = [], colClues = [] }] = [
    sizeOf(puzzle),
    puzzle,
  ];
  const walls = (definition.tiles ?? [])
    .flatMap(({ letter, isWall }) => (isWall ? letter : []))
    .join('');
  const rows: Cell[][] = [];
  const cells: Cell[] = [];
  const isWall = new Uint8Array(width * height);
  const byLabel = new Map<string, Cell[]>();
  for (let row = 0; row < height; row++) {
    rows.push([]);
    for (let column = 0; column < width; column++) {
      const cell: Cell = [row, column];
      rows[row].push(cell);
      if (grid && walls.includes(grid[row][column])) isWall[row * width + column] = 1;
      else cells.push(cell);
      const label = regions?.[row][column];
      if (label && !byLabel.get(label)?.push(cell)) byLabel.set(label, [cell]);
    }
  }
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const linesOf = (axis: string, clues: LineClue[], all: Cell[][]): Line[] =>
    clues.flatMap((clue, index) =>
      clue ? { name: `${axis} ${index + 1}`, cells: all[index], clue } : [],
    );
  const size = { width, height };
  const isOn = (cell: Cell): boolean => isWithin(size, cell);
  const isOpen = (cell: Cell): boolean => isOn(cell) && !isWall[cell[0] * width + cell[1]];
  return {
    level: puzzle,
    width,
    height,
    cells,
    rows,
    columns,
    isOpen,
    regions: [...byLabel.values()],
    lines: [...linesOf('row', rowClues, rows), ...linesOf('column', colClues, columns)],
    numbers: Object.fromEntries(
      Object.keys(definition.numbers ?? {}).map((field) => [field, Number(level[field])]),
    ),
    tileAt: (cell) => (isOn(cell) ? (grid?.[cell[0]][cell[1]] ?? blankTile) : undefined),
    beside: (cell) => besideOf(cell).filter(isOpen),
  };
}

/** The rows that play starts from. A wall has the first value. */
export function startOf(definition: GridDefinition, { rows, tileAt }: Board): string[] {
  const fixed = new Map(
    definition.tiles?.map(({ letter, isWall, gives }) => [
      letter,
      isWall ? definition.values[0].letter : gives,
    ]),
  );
  return rows.map((cells) => cells.map((cell) => fixed.get(tileAt(cell) ?? '') ?? open).join(''));
}

export const valuesIn =
  (rows: readonly string[]): ValueAt =>
  ([row, column]) =>
    rows[row]?.[column] === open ? undefined : rows[row]?.[column];

/** A constraint, with the place of its rule among the kind's. */
export interface Stated {
  rule: number;
  constraint: Constraint;
}

/** A count takes each open cell once, whatever else its author listed. */
export function constraintsOf({ rules, values }: GridDefinition, board: Board): Stated[] {
  const stated: Stated[] = [];
  const lastSeenIn = new Int32Array(board.width * board.height).fill(-1);
  function isNew(cell: Cell): boolean {
    const index = cell[0] * board.width + cell[1];
    if (!board.isOpen(cell) || lastSeenIn[index] === stated.length) return false;
    lastSeenIn[index] = stated.length;
    return true;
  }
  rules.forEach(({ name, constraints }, rule) => {
    try {
      for (const given of constraints(board)) {
        if (!Array.isArray(given?.cells))
          throw new Error('It must give one flat list of what count, runs and custom make.');
        if (given.type !== 'custom' && !values.some(({ letter }) => letter === given.value))
          throw new Error(
            `${JSON.stringify(given.value)} is not the letter of a value, in quotes.`,
          );
        const cells = given.cells.filter(given.type === 'count' ? isNew : board.tileAt);
        stated.push({
          rule,
          constraint: cells.length < given.cells.length ? { ...given, cells } : given,
        });
      }
    } catch (error) {
      throw new Error(`In the rule "${name}": ${messageOf(error)}`, { cause: error });
    }
  });
  return stated;
}

export function textOf({ rules, values }: GridDefinition, { rule, constraint }: Stated): string {
  if (constraint.text) return constraint.text();
  const { sentence } = rules[rule];
  // With many values, the rule's sentence leaves open which value is meant, and where.
  if (values.length === 2 || constraint.type === 'custom' || !constraint.cells[0]) return sentence;
  const { name } = values.find(({ letter }) => letter === constraint.value) as Value;
  return sentence.replace(/\.?$/, () => ` (${name}, in ${placeOf(constraint.cells)}).`);
}

function placeOf(cells: readonly Cell[]): string {
  const [[row, column]] = cells;
  if (cells.every((cell) => cell[0] === row)) return `row ${row + 1}`;
  if (cells.every((cell) => cell[1] === column)) return `column ${column + 1}`;
  return `the cells from ${describeCell(cells[0])}`;
}

/** The cells to frame for a constraint. */
export const cellsAbout = ({ cells, clue }: Constraint): Cell[] =>
  clue ? [clue, ...cells] : [...cells];
