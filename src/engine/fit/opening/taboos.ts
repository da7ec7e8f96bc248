/**
 * Where a piece would give the solution away. This repeats what check.ts knows, on purpose: the
 * search and the check of a layout share no logic.
 */
import type { Cell } from '../../cell.ts';
import type { FitLevel, Piece } from '../level.ts';
import { turnCount, turnedShape } from '../shape.ts';
import { bodyOf, type Body, type Seated } from './body.ts';

/** The seats from which a piece must stay half a cell away, on one axis at least. */
export type Taboos = (body: Body, seated: readonly Seated[]) => Cell[];

/** Look-alikes are one family, and no two pieces may lie as any two of their families do at home. */
export function taboosOf(level: FitLevel): Taboos {
  const looks = level.pieces.map((piece) => lookOf(piece, turnCount(level)));
  const families = looks.map((look) => looks.indexOf(look));
  const offsets = families.map((): (Cell[] | undefined)[] => []);
  const note = (one: Seated, other: Seated): void => {
    const known = (offsets[families[one.body.index]][families[other.body.index]] ??= []);
    const [down, across] = [one.seat[0] - other.seat[0], one.seat[1] - other.seat[1]];
    if (!known.some(([row, column]) => row === down && column === across)) {
      known.push([down, across]);
    }
  };
  const atHome = level.pieces.flatMap(({ shape, home }, index) =>
    home ? [{ body: bodyOf(shape, index), seat: home }] : [],
  );
  atHome.forEach((one, place) => {
    for (const other of atHome.slice(0, place)) {
      if (!touch(one, other)) continue;
      note(one, other);
      note(other, one);
    }
  });

  return ({ index }, seated) => {
    const byFamily = offsets[families[index]];
    const taboos: Cell[] = [];
    for (const { body, seat } of seated) {
      const known = byFamily[families[body.index]];
      if (known)
        for (const [down, across] of known) taboos.push([seat[0] + down, seat[1] + across]);
    }
    return taboos;
  };
}

function lookOf({ shape }: Piece, turns: number): string {
  const plain = shape.map((row) => row.replace(/[^.]/g, '#'));
  return Array.from({ length: turns }, (_, turn) => turnedShape(plain, turn).join('/')).sort()[0];
}

function touch(one: Seated, other: Seated): boolean {
  const [down, across] = [one.seat[0] - other.seat[0], one.seat[1] - other.seat[1]];
  if (down > other.body.size[0] || -down > one.body.size[0]) return false;
  if (across > other.body.size[1] || -across > one.body.size[1]) return false;
  // Both move up a bit, to leave room for the column before the other's first.
  const rowOfOther = (row: number): bigint => (other.body.lines[0][row + down] ?? 0n) << 1n;
  return one.body.lines[0].some((bits, row) => {
    const level = rowOfOther(row);
    const halo = (level << 1n) | (level >> 1n) | rowOfOther(row - 1) | rowOfOther(row + 1);
    return ((bits << BigInt(across + 1)) & halo) !== 0n;
  });
}
