/** What an author states of a grid puzzle. `gridKind` makes a whole kind of it. */
import type { Art } from '../art.ts';
import type { Cell } from '../cell.ts';
import type { Fields, OwnTool, PlayControls } from '../controls.ts';
import type { Level } from '../level.ts';

/** Something that a player can put in a cell. */
export interface Value {
  /** One character, as in a solution's rows. */
  letter: string;
  name: string;
  /** As in "the cell is a lamp" and "the cells are lamps", which is how `name` is used by default. */
  one?: string;
  many?: string;
  art?: Art;
}

/** Something that a designer can put in a cell. */
export interface Tile {
  /** One character, as in a level's `grid`. An empty cell is `.`. */
  letter: string;
  name: string;
  art?: Art;
  /** The cell takes no value. */
  isWall?: boolean;
  /** The letter of the value that the cell starts with. */
  gives?: string;
  /** It is a clue on that other tile. The generator adds and removes clues. */
  on?: string;
  /** The share of cells on which the generator scatters it. */
  share?: number;
  /** Other characters that mean it in a text grid. */
  aliases?: string;
}

/** A row or a column that has a clue. */
export interface Line {
  /** Such as "row 3". */
  name: string;
  cells: Cell[];
  clue: number[];
}

/** A level as its rules see it. Every list of cells is in reading order. */
export interface Board {
  /** The puzzle alone, with the kind's own `fields`. */
  level: Level;
  width: number;
  height: number;
  /** All but the walls. */
  cells: Cell[];
  rows: Cell[][];
  columns: Cell[][];
  regions: Cell[][];
  lines: Line[];
  numbers: Record<string, number>;
  /** Nothing for a place off the board. */
  tileAt(cell: Cell): string | undefined;
  /** Whether it is on the board, and no wall. */
  isOpen(cell: Cell): boolean;
  /** The open cells that share a side with it. */
  beside(cell: Cell): Cell[];
}

/** The letter of a cell's value, or nothing while that is not known. */
export type ValueAt = (cell: Cell) => string | undefined;

export interface About {
  /** This one constraint as a sentence. By default it is its rule's. */
  text?(): string;
  /** The cell whose clue it comes from. */
  clue?: Cell;
}

export type Constraint = About & { cells: readonly Cell[] } & (
    | { type: 'count'; value: string; least: number; most: number }
    | { type: 'runs'; value: string; lengths: readonly number[] }
    | { type: 'custom'; faultsIn(valueAt: ValueAt): readonly Cell[] }
  );

/** Exactly `amount` of the cells hold the value, or a number within those bounds. */
export function count(
  cells: readonly Cell[],
  value: string,
  amount: number | { least?: number; most?: number },
  { text, clue }: About = {},
): Constraint {
  const { least = 0, most = cells.length } =
    typeof amount === 'number' ? { least: amount, most: amount } : amount;
  const isBounded = typeof amount === 'number' || (amount.least ?? amount.most) !== undefined;
  if (!isBounded || Number.isNaN(least + most))
    throw new Error('A count takes a number, or { least, most }.');
  // A bound between two whole numbers, such as half an odd line, holds for no count.
  return {
    type: 'count',
    cells,
    value,
    least: Math.ceil(least),
    most: Math.floor(most),
    text,
    clue,
  };
}

/** Along the cells, the value comes in runs of exactly these lengths. */
export function runs(
  cells: readonly Cell[],
  value: string,
  lengths: readonly number[],
  about?: About,
): Constraint {
  return { type: 'runs', cells, value, lengths, ...about };
}

/**
 * Any other rule over the cells. `faultsIn` names the cells at fault. It also sees unfinished
 * boards, and must name none while the rule can still be kept.
 */
export function custom(
  cells: readonly Cell[],
  faultsIn: (valueAt: ValueAt) => readonly Cell[],
  about?: About,
): Constraint {
  return { type: 'custom', cells, faultsIn: (valueAt) => faultsIn(valueAt) ?? [], ...about };
}

export interface Rule {
  name: string;
  sentence: string;
  constraints(board: Board): Constraint[];
  /** Players see at a glance what it rules out, so no hint is spent on that. */
  isPlain?: boolean;
  /** A position on the kind's `example` that shows the rule kept or broken, with `?` for an open cell. */
  shown?: string[];
}

export interface Deduction {
  cells: Cell[];
  value: string;
  /** Why, as a sentence. */
  text: string;
  /** The checker proves the step again from the constraints that touch these cells, or have their clue there. */
  because: Cell[];
}

export interface OwnTechnique {
  name: string;
  /** About how many constraints a player must hold in mind. A rule alone is 1. */
  effort: number;
  /** Every use on this position. Those that change nothing are passed over. */
  find(board: Board, valueAt: ValueAt): Iterable<Deduction>;
}

export interface WholeNumber {
  min: number;
  max: number;
  /** For a board of that side. */
  usual(side: number): number;
}

/** `to` is the letter of a value, `?` to empty the cell, or `!` and a letter to rule that out. */
export type GridMove = { marks: { cell: Cell; to: string }[] };

export interface GridDefinition extends PlayControls<[board: Board, valueAt: ValueAt], GridMove> {
  /** Small letters and digits. It is the value of a level's `kind`. */
  name: string;
  label: string;
  /** What the player is to do, as a sentence. `{stars}` stands for that one of `numbers`, such as "2 stars". */
  goal: string;
  values: readonly Value[];
  /** A cell that the player leaves alone counts as the first value. */
  firstIsBlank?: boolean;
  /** Clues in cells, which a level has as `grid`. */
  tiles?: readonly Tile[];
  /** Regions, which a level has as `regions`. The generator draws that many. */
  regions?: { countFor(width: number, height: number): number };
  /** Clues at the ends of lines, which a level has as `rowClues` and `colClues`. */
  lines?: { clueOf(values: string[]): number[] };
  /** Settings of a whole level, each a field of it. */
  numbers?: Readonly<Record<string, WholeNumber>>;
  /** Other parts of the puzzle, such as thermometers, each with the value that it has in a new level. */
  fields?: Readonly<Fields>;
  /** The sides that the generator and a new level have, each a multiple of `step`. */
  size: { min: number; max: number; usual: number; step?: number; isSquare?: boolean };
  /** The easiest to apply comes first. */
  rules: readonly Rule[];
  techniques?: readonly OwnTechnique[];
  /** The rules are the same on a turned or mirrored board. */
  isTurnable?: boolean;
  /** The fields of a small level with one solution, on which the game shows the rules. */
  example: Record<string, unknown>;
  /** Drawn under the values, in the board's own units. */
  backdrop?(board: Board, valueAt: ValueAt): Art;
  /** Replaces the whole drawing but for the clues of lines, in the board's own units. */
  draw?(board: Board, valueAt: ValueAt): Art;
  /** Replaces the editor's tools. A name keeps that one of the usual tools. */
  tools?: readonly (string | OwnTool)[];
  /** `reference` is the demand at which each tier after the first begins. Raise `version` when ratings change. */
  rating?: { version?: number; reference?: readonly number[] };
}
