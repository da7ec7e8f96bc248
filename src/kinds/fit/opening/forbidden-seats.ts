/**
 * Where a piece would give the solution away. This repeats what check.ts knows, on purpose: the
 * search and the check of a layout share no logic.
 */
import type { Cell } from '../../../kit/cell.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import type { FitLevel, Piece } from '../level.ts';
import { seatTurnOf, turnCount } from '../shape.ts';
import { bodyOf, type Body, type SeatedBody } from './body.ts';

/** The seats from which a piece must stay half a cell away, on one axis at least. */
export type ForbiddenSeats = (body: Body, seated: readonly SeatedBody[]) => Cell[];

/**
 * Pieces that look alike at their seats are one family. No two pieces may lie as two neighbours of
 * their families do in the solution, however that is turned.
 */
export function forbiddenSeatsOf(level: FitLevel): ForbiddenSeats {
  const looks = level.pieces.map((piece) => lookAt(piece, seatTurnOf(level, piece)));
  const families = looks.map((look) => looks.indexOf(look));
  const offsets = families.map((): (Cell[] | undefined)[] => []);
  const atHome = level.pieces.flatMap(({ shape, home }, index) =>
    home ? [{ body: bodyOf(shape, index), seat: home }] : [],
  );
  const neighbours = atHome.map((one) =>
    atHome.flatMap((other, place) => (one !== other && touch(one, other) ? [place] : [])),
  );

  for (let turn = 0; turn < turnCount(level); turn++) {
    const parts = atHome.map((part) => ({
      family: looks.indexOf(lookAt(level.pieces[part.body.index], turn)),
      corner: turnedCorner(part, turn),
    }));
    parts.forEach((one, place) => {
      for (const other of neighbours[place].map((next) => parts[next])) {
        if (one.family < 0 || other.family < 0) continue;
        const known = (offsets[one.family][other.family] ??= []);
        const [down, across] = [one.corner[0] - other.corner[0], one.corner[1] - other.corner[1]];
        const isKnown = known.some(([row, column]) => row === down && column === across);
        if (!isKnown) known.push([down, across]);
      }
    });
  }

  return ({ index }, seated) => {
    const byFamily = offsets[families[index]];
    const forbiddenSeats: Cell[] = [];
    for (const { body, seat } of seated) {
      const known = byFamily[families[body.index]];
      if (!known) continue;
      for (const [down, across] of known) forbiddenSeats.push([seat[0] + down, seat[1] + across]);
    }
    return forbiddenSeats;
  };
}

function lookAt({ shape }: Piece, turn: number): string {
  return turnedLetters(shape, turn).join(' ').replace(/[^. ]/g, '#');
}

/** Turns two opposite corners of the bounding box, and finds the top left one again. */
function turnedCorner({ body, seat }: SeatedBody, turn: number): Cell {
  let corners: Cell[] = [seat, [seat[0] + body.size[0], seat[1] + body.size[1]]];
  if (turn >= 4) corners = corners.map(([y, x]) => [y, -x]);
  for (let quarter = 0; quarter < turn % 4; quarter++) corners = corners.map(([y, x]) => [x, -y]);
  const [one, other] = corners;
  return [Math.min(one[0], other[0]), Math.min(one[1], other[1])];
}

function touch(one: SeatedBody, other: SeatedBody): boolean {
  const [down, across] = [one.seat[0] - other.seat[0], one.seat[1] - other.seat[1]];
  if (down > other.body.size[0] || -down > one.body.size[0]) return false;
  if (across > other.body.size[1] || -across > one.body.size[1]) return false;
  // Both are shifted by one bit, to leave room for the column before the other's first.
  const rowOfOther = (row: number): bigint => (other.body.lines[0][row + down] ?? 0n) << 1n;
  return one.body.lines[0].some((bits, row) => {
    const level = rowOfOther(row);
    const halo = (level << 1n) | (level >> 1n) | rowOfOther(row - 1) | rowOfOther(row + 1);
    return ((bits << BigInt(across + 1)) & halo) !== 0n;
  });
}
