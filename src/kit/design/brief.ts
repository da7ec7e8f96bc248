/** What a designer asks of a level, whatever its kind. */
import type { Tier } from '../analysis.ts';
import type { Cell } from '../cell.ts';
import { InputError } from '../errors.ts';
import type { Area, GridSize } from '../grid.ts';
import type { Level } from '../level.ts';
import { listed } from '../words.ts';

export const symmetries = ['mirror', 'rotate'] as const;
/** Left to right, or by a half turn. */
export type Symmetry = (typeof symmetries)[number];

export interface Brief<L = Level> {
  /** One seed gives one level. */
  seed: string;
  tier?: Tier;
  /** The ratings that a lesson is to lie between, in place of a tier. A level outside them misses nothing. */
  between?: readonly [least: number, most: number];
  /** The name of a technique that the walk must use, in any letter case. */
  needs?: string;
  /** The name of the hardest technique that it may use. */
  atMost?: string;
  /** Where `needs` first comes: one of `zones`, or two corners such as "1,1-3,4". */
  where?: string;
  symmetry?: Symmetry;
  /** Exactly one solution. */
  unique?: boolean;
  /** The level to complete. Its locked parts are kept. */
  from?: L;
}

export interface Technique {
  name: string;
  /** Techniques of one grade are equally hard. */
  grade: number;
}

export function imageOf([row, column]: Cell, symmetry: Symmetry, size: GridSize): Cell {
  return [symmetry === 'rotate' ? size.height - 1 - row : row, size.width - 1 - column];
}

export function techniqueNamed(
  { label, techniques }: { label: string; techniques: readonly Technique[] },
  name: string,
): Technique {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, '');
  const found = techniques.find((each) => plain(each.name) === plain(name));
  if (found) return found;
  const names = listed(techniques.map((each) => each.name));
  throw new InputError(`${label} has no technique "${name}". It has ${names}.`);
}

/** The thirds of the board that each zone covers: the first and last down, and the same across. */
const thirds: Record<string, [number, number, number, number]> = {
  centre: [1, 1, 1, 1],
  top: [0, 0, 0, 2],
  bottom: [2, 2, 0, 2],
  left: [0, 2, 0, 0],
  right: [0, 2, 2, 2],
  'top-left': [0, 0, 0, 0],
  'top-right': [0, 0, 2, 2],
  'bottom-left': [2, 2, 0, 0],
  'bottom-right': [2, 2, 2, 2],
};
export const zones = Object.keys(thirds);

/** The cells that `where` names on a board that lies at `frame`. */
export function areaNamed(where: string, frame: Area): Area {
  const span = (from: number, to: number, extent: number): number[] => [
    Math.floor((from * extent) / 3),
    Math.ceil(((to + 1) * extent) / 3) - 1,
  ];
  const name = where.toLowerCase().replace('center', 'centre');
  const corners = /^(\d+),(\d+)-(\d+),(\d+)$/.exec(name)?.map((text) => Number(text) - 1);
  let [top, bottom, left, right] = corners ? [1, 3, 2, 4].map((at) => corners[at]) : [];
  if (zones.includes(name)) {
    const [firstRow, lastRow, firstColumn, lastColumn] = thirds[name];
    [top, bottom] = span(firstRow, lastRow, frame.height);
    [left, right] = span(firstColumn, lastColumn, frame.width);
  }
  if (!(top >= 0 && left >= 0 && top <= bottom && left <= right)) {
    throw new InputError(
      `"${where}" is no place. Give ${listed(zones, 'or')}, or two corners as rows and columns, such as 1,1-3,4.`,
    );
  }
  if (corners && (top >= frame.height || left >= frame.width)) {
    throw new InputError(
      `${where} lies off the board, which has ${frame.height} rows and ${frame.width} columns.`,
    );
  }
  const [height, width] = [bottom - top + 1, right - left + 1];
  return { top: frame.top + top, left: frame.left + left, height, width };
}
