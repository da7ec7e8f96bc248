import { cellsOf, regionsOf, type Cell } from '../../../kit/cell.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import { lookOf } from '../shape.ts';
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

export function familiesOf({ shapes, turns }: TilingProblem): Family[] {
  const families = new Map<string, Family & { keys: string[] }>();
  shapes.forEach((shape, index) => {
    const turned = Array.from({ length: turns }, (_, turn) => turnedLetters(shape, turn));
    const ownKeys = turned.map(lookOf);
    const name = ownKeys.toSorted()[0];
    let family = families.get(name);
    if (!family) {
      const keys = [...new Set(ownKeys)];
      const poses = keys
        .map((key) => ownKeys.indexOf(key))
        .map((turn) => ({ cells: cellsOf(turned[turn]) }));
      const smallestPart = Math.min(...regionsOf(cellsOf(shape)).map(({ length }) => length));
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
