import type { Cell } from '../../cell.ts';
import { cellsOf, turnedShape } from '../shape.ts';
import type { TilingProblem } from './problem.ts';

/** One way in which a piece can lie. */
export interface Pose {
  cells: Cell[];
}

/** Pieces that the allowed turns make equal. */
export interface Family {
  /** Indices of the problem's shapes. */
  members: number[];
  /** For each member, the turn that gives it each pose. */
  turnsOf: number[][];
  /** The distinct poses. */
  poses: Pose[];
  /** The cells in the piece's smallest connected part. */
  smallestPart: number;
}

export function keyOf(shape: readonly string[]): string {
  return shape.join('/').replace(/[^./]/g, '#');
}

export function familiesOf({ shapes, turns }: TilingProblem): Family[] {
  const families = new Map<string, Family & { keys: string[] }>();
  shapes.forEach((shape, index) => {
    const turned = Array.from({ length: turns }, (_, turn) => turnedShape(shape, turn));
    const ownKeys = turned.map(keyOf);
    const name = ownKeys.toSorted()[0];
    let family = families.get(name);
    if (!family) {
      const keys = [...new Set(ownKeys)];
      const poses = keys
        .map((key) => ownKeys.indexOf(key))
        .map((turn) => ({ cells: cellsOf(turned[turn]) }));
      const smallestPart = Math.min(...regionsOf(shape).map(({ length }) => length));
      family = { members: [], turnsOf: [], poses, smallestPart, keys };
      families.set(name, family);
    }
    family.members.push(index);
    family.turnsOf.push(family.keys.map((key) => ownKeys.indexOf(key)));
  });
  return [...families.values()];
}

export function sizeOf(family: Family): number {
  return family.poses[0].cells.length;
}

export function areaOf(families: readonly Family[]): number {
  return families.reduce((sum, family) => sum + sizeOf(family) * family.members.length, 0);
}

export function besideOf([row, column]: Cell): Cell[] {
  return [
    [row - 1, column],
    [row, column - 1],
    [row, column + 1],
    [row + 1, column],
  ];
}

/** Whether a shape or an outline has this cell. */
function holds(picture: readonly string[], [row, column]: Cell): boolean {
  if (row < 0 || row >= picture.length || column < 0) return false;
  return column < picture[row].length && picture[row][column] !== '.';
}

/** The edge-connected parts of a shape or an outline. */
export function regionsOf(picture: readonly string[]): Cell[][] {
  const seen = picture.map((row) => new Uint8Array(row.length));
  const claim = (cell: Cell): boolean => holds(picture, cell) && seen[cell[0]][cell[1]]++ === 0;
  const regions: Cell[][] = [];
  for (const start of cellsOf(picture)) {
    if (!claim(start)) continue;
    const region = [start];
    for (const cell of region) region.push(...besideOf(cell).filter(claim));
    regions.push(region);
  }
  return regions;
}
