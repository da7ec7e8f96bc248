/**
 * Fit as a person plays it. The player looks at the corners and notches of the empty space, takes
 * the one that the fewest placements cover, and tries those in any order. Twins count as one, and a
 * placement that at once leaves a corner with nothing to cover it is passed over.
 *
 * The positions form one tree, which every run shares, so each is looked at only once.
 */
import type { Budget } from '../../../kit/budget.ts';
import type { Cell } from '../../../kit/cell.ts';
import type { Random } from '../../../kit/random.ts';
import type { Playable } from '../../../kit/simulated-player.ts';
import { familiesOf } from '../solver/poses.ts';
import type { TilingProblem } from '../solver/problem.ts';

/** A way for a piece to lie, with one of its cells picked out to cover a corner. */
interface Grip {
  family: number;
  /** From the top left of the piece's box to each of its cells, and to the picked one. */
  offsets: number[];
  picked: number;
  /** The rows and columns in which the picked cell keeps the piece within the board's box. */
  top: number;
  bottom: number;
  left: number;
  right: number;
  /** A bit for each side on which the piece goes on from the picked cell. */
  sides: number;
}

export interface Position {
  before: Position | undefined;
  placed: number;
  /** The last placement: a grip, and the cell that it covers. */
  grip: Grip | undefined;
  cell: number;
  /** Absent until the position has been looked at, and empty if it is hopeless. */
  choices: Position[] | undefined;
}

/** On a large board a person looks no further than this, once a corner has only one placement. */
const mostCorners = 24;
const allSides = [0, 1, 2, 3];
/** By the bits of a cell's empty sides: whether it is hemmed in on two or more. */
const isCorner = Array.from(
  { length: 16 },
  (_, sides) => allSides.filter((side) => (sides >> side) & 1).length <= 2,
);

export class Player implements Playable<Position> {
  readonly start: Position = {
    before: undefined,
    placed: 0,
    grip: undefined,
    cell: 0,
    choices: undefined,
  };
  readonly pieces: number;
  private readonly budget: Budget;
  private readonly stride: number;
  /** With a border, so that every cell has four neighbours. */
  private readonly empty: Uint8Array;
  /** By family: how many are left. */
  private readonly hand: number[];
  /** By the bits of a corner's empty sides: the grips that need no other side. */
  private readonly grips: Grip[][];
  /** The position that `empty` and `hand` show. */
  private shown = this.start;

  constructor(problem: TilingProblem, budget: Budget) {
    const { outline, shapes } = problem;
    const families = familiesOf(problem);
    this.budget = budget;
    this.pieces = shapes.length;
    this.stride = outline[0].length + 1;
    const border = '.'.repeat(this.stride);
    const letters = border + outline.map((row) => `${row}.`).join('') + border;
    this.empty = Uint8Array.from(letters, (letter) => Number(letter === '#'));
    this.hand = families.map(({ members }) => members.length);
    const grips = families.flatMap(({ poses }, family) =>
      poses.flatMap(({ cells }) => this.gripsOf(cells, family, outline.length)),
    );
    this.grips = isCorner.map((is, open) =>
      is ? grips.filter(({ sides }) => !(sides & ~open)) : [],
    );
  }

  isSolved({ placed }: Position): boolean {
    return placed === this.pieces;
  }

  choicesAt(position: Position, random: Random): Position[] {
    return random.shuffled(this.lookAt(position));
  }

  isHopeless(position: Position): boolean {
    return !this.isSolved(position) && this.lookAt(position).length === 0;
  }

  /** At a corner picked by chance: how many placements fit, but at once leave another with nothing to cover it. */
  falseFitsAt(position: Position, random: Random): number {
    this.show(position);
    const corners: number[] = [];
    for (let cell = 0; cell < this.empty.length; cell++)
      if (this.empty[cell] === 1 && isCorner[this.sidesOf(cell)]) corners.push(cell);
    const cell = random.pick(corners);
    const fits = after(position, cell, this.fittingAt(cell, this.sidesOf(cell), Infinity));
    return fits.filter((next) => this.isHopeless(next)).length;
  }

  /** Where the last piece was put. */
  cellsOf({ grip, cell }: Position): Cell[] {
    const places = grip?.offsets.map((offset) => cell - grip.picked + offset) ?? [];
    return places.map((place) => [Math.floor(place / this.stride) - 1, place % this.stride]);
  }

  private gripsOf(cells: readonly Cell[], family: number, rows: number): Grip[] {
    const { stride } = this;
    const offsets = cells.map(([row, column]) => row * stride + column);
    const own = new Set(offsets);
    const height = cells[cells.length - 1][0];
    const width = cells.reduce((most, [, column]) => Math.max(most, column), 0);
    return cells.flatMap(([top, left], index) => {
      const picked = offsets[index];
      const steps = [-stride, -1, 1, stride];
      const sides = steps.reduce(
        (bits, step, side) => bits | (Number(own.has(picked + step)) << side),
        0,
      );
      const [bottom, right] = [rows - 1 - height + top, stride - 2 - width + left];
      return isCorner[sides] ? { family, offsets, picked, top, bottom, left, right, sides } : [];
    });
  }

  private lookAt(position: Position): Position[] {
    if (position.choices) return position.choices;
    this.show(position);
    const { empty, stride } = this;
    let fewest: Grip[] | undefined;
    let [corner, corners] = [0, 0];
    for (
      let cell = empty.indexOf(1);
      cell < empty.length - stride && (corners < mostCorners || fewest?.length !== 1);
      cell++
    ) {
      if (empty[cell] === 0) continue;
      const sides = this.sidesOf(cell);
      if (!isCorner[sides]) continue;
      corners++;
      const fitting = this.fittingAt(cell, sides, fewest?.length ?? Infinity);
      if (fitting.length < (fewest?.length ?? Infinity)) [fewest, corner] = [fitting, cell];
      if (fitting.length === 0) break;
    }
    this.budget.spent += empty.length >> 2;
    position.choices = after(position, corner, fewest ?? []);
    return position.choices;
  }

  /** A bit for each empty side. */
  private sidesOf(cell: number): number {
    const { empty, stride } = this;
    return (
      empty[cell - stride] |
      (empty[cell - 1] << 1) |
      (empty[cell + 1] << 2) |
      (empty[cell + stride] << 3)
    );
  }

  /** It stops at `enough`, as the corner is then no better than another. */
  private fittingAt(cell: number, sides: number, enough: number): Grip[] {
    const { empty, hand, stride } = this;
    const column = cell % stride;
    const row = (cell - column) / stride - 1;
    const fitting: Grip[] = [];
    let tried = 0;
    for (const grip of this.grips[sides]) {
      tried++;
      if (hand[grip.family] === 0) continue;
      if (row < grip.top || row > grip.bottom || column < grip.left || column > grip.right)
        continue;
      const { offsets } = grip;
      const origin = cell - grip.picked;
      let covered = 0;
      while (covered < offsets.length && empty[origin + offsets[covered]] === 1) covered++;
      if (covered === offsets.length && fitting.push(grip) >= enough) break;
    }
    this.budget.spent += tried;
    return fitting;
  }

  /** Takes pieces back as far as the two positions differ, and then puts down the other's. */
  private show(position: Position): void {
    const toPlace: Position[] = [];
    let [from, to] = [this.shown, position];
    while (from !== to) {
      if (from.placed >= to.placed) {
        this.mark(from, 1);
        from = from.before ?? from;
      } else {
        toPlace.push(to);
        to = to.before ?? to;
      }
    }
    for (const each of toPlace) this.mark(each, 0);
    this.shown = position;
  }

  private mark({ grip, cell }: Position, isEmpty: 0 | 1): void {
    if (!grip) return;
    this.hand[grip.family] += isEmpty ? 1 : -1;
    for (const offset of grip.offsets) this.empty[cell - grip.picked + offset] = isEmpty;
  }
}

function after(before: Position, cell: number, grips: readonly Grip[]): Position[] {
  const placed = before.placed + 1;
  return grips.map((grip) => ({ before, placed, grip, cell, choices: undefined }));
}
