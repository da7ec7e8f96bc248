/** A cut in the making. It changes by cutting a few neighbouring pieces anew. */
import { cellsOf, inReadingOrder, regionsOf, type Cell } from '../../../kit/cell.ts';
import { sumOf } from '../../../kit/collections.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import type { Draft, Measure } from '../../../kit/design/search.ts';
import type { Random } from '../../../kit/random.ts';
import { mostPieces, type FitLevel, type Piece } from '../level.ts';
import { checkOpening } from '../opening/check.ts';
import { scramble } from '../opening/scramble.ts';
import { ratingOf, usesIn } from '../rating/rating.ts';
import { seatedShapeOf, turnCount, twinKeyOf, withoutGiven } from '../shape.ts';
import { letteredAsShown } from '../shown.ts';
import { problemOf } from '../solution.ts';
import { countTilings } from '../solver/tilings.ts';
import { walkOf } from '../walk.ts';
import { piecesOf } from './cut.ts';
import { Partition, type PieceSizes } from './partition.ts';
import { filledWith } from './placing.ts';
import { mostTilings, stepsPerCount } from './sound-cuts.ts';

const stepsPerChange = 20_000;
const layoutsPerCut = 6;
/** Far enough to tell which of two loose cuts is the tighter. */
const mostCounted = 4000;

/** What all the drafts of one round share. */
export interface Workbench {
  /** The level with only the pieces that must stay. */
  board: FitLevel;
  sizes: PieceSizes;
  /** The sizes were asked for, and are not only a guess. */
  areSizesWanted: boolean;
  /** The only shapes allowed. */
  shapes?: string[][];
  mayHaveTwins: boolean;
  fewestPieces: number;
  /** Up to symmetry. */
  mostTilings: number;
  /** The opening must not be solvable with only this many turns of each piece. */
  tooFewTurns?: number;
  /** For a symmetric cut. */
  imageOf?(cell: Cell): Cell;
  seed: string;
  random: Random;
  control: Control;
}

export function twinsIn(level: FitLevel): number {
  const keys = withoutGiven(level).pieces.map(({ shape }) => twinKeyOf(shape, turnCount(level)));
  return keys.length - new Set(keys).size;
}

function isSolvableWith(turns: number, level: FitLevel): boolean {
  const shapes = withoutGiven(level).pieces.map((piece) => seatedShapeOf(level, piece));
  const search = { budget: stepsPerCount, keep: 0, stopAt: 1, control: unattended };
  return countTilings({ outline: problemOf(level).outline, shapes, turns }, search).count > 0;
}

export function sizeOf({ shape }: Pick<Piece, 'shape'>): number {
  return cellsOf(shape).length;
}

/** Parts cells, which are in reading order, into pieces. `beside` are the pieces that stay. */
export function cutUp(
  bench: Workbench,
  cells: Cell[],
  beside: readonly Cell[][],
  steps: number,
): Cell[][] | null {
  const { board, shapes, mayHaveTwins, imageOf, random, control } = bench;
  if (cells.length === 0) return [];
  const partOf = (part: Cell[]): Cell[][] | null => {
    if (shapes) {
      const keyOf = (shape: string[]): string => twinKeyOf(shape, turnCount(board));
      const used = new Set([...board.pieces, ...piecesOf(beside)].map(({ shape }) => keyOf(shape)));
      const stock = shapes.filter((shape) => mayHaveTwins || !used.has(keyOf(shape)));
      return filledWith(board, stock, mayHaveTwins, part, random);
    }
    // Locked pieces may leave a pocket that is smaller than any piece was meant to be.
    const smallest = Math.min(bench.sizes.smallest, ...regionsOf(part).map((it) => it.length));
    const largest = Math.max(
      bench.sizes.largest,
      smallest < bench.sizes.smallest ? 2 * smallest : 0,
    );
    const most = (mostPieces - board.pieces.length - beside.length) / (imageOf ? 2 : 1);
    return new Partition(part).find({ smallest, largest, most, steps }, random, control);
  };
  if (!imageOf) return partOf(cells);

  // Half is cut, along a slanting line. A piece that holds a cell of the axis joins its own image.
  const [down, across] = [random.below(7) - 3, 1 + random.below(3)];
  const half = cells.filter((cell) => {
    const image = imageOf(cell);
    const side = down * (cell[0] - image[0]) + across * (cell[1] - image[1]);
    return (side || inReadingOrder(cell, image)) <= 0;
  });
  const groups = partOf(half)?.flatMap((group) => {
    const image = group.map(imageOf).sort(inReadingOrder);
    const both = [...new Map([...group, ...image].map((cell) => [String(cell), cell])).values()];
    const isSmall = both.length <= bench.sizes.largest && regionsOf(both).length === 1;
    const isJoined = both.length < 2 * group.length || (isSmall && random.below(2) === 0);
    return isJoined ? [both.sort(inReadingOrder)] : [group, image];
  });
  return groups ?? null;
}

export class FitDraft implements Draft<FitLevel> {
  readonly level: FitLevel;
  private readonly bench: Workbench;
  private readonly groups: Cell[][];
  private counted: { count: number; isExact: boolean } | undefined;

  constructor(bench: Workbench, groups: Cell[][]) {
    const { board } = bench;
    this.bench = bench;
    this.groups = groups;
    this.level = { ...board, pieces: [...board.pieces, ...piecesOf(groups, board.pieces)] };
  }

  /** Few enough tilings to be a level, unless one alone is asked for. */
  get isTight(): boolean {
    const { count, isExact } = this.tilings(mostTilings + 1);
    return this.level.pieces.length >= this.bench.fewestPieces && isExact && count <= mostTilings;
  }

  measure(): Measure {
    const { level, bench, groups } = this;
    const { smallest, largest } = bench.sizes;
    const misfits = groups.map(({ length }) => Math.max(smallest - length, length - largest, 0));
    let shortfall = bench.areSizesWanted ? sumOf(misfits) / 10 : 0;
    // A piece that is far smaller than the rest is a blemish, where a cut can avoid it.
    if (!bench.areSizesWanted && bench.imageOf)
      shortfall += groups.filter(({ length }) => 2 * length < smallest).length / 10;
    if (!bench.mayHaveTwins) shortfall += twinsIn(level) / 10;
    if (bench.mostTilings < Infinity) {
      const { count, isExact } = this.tilings(mostCounted);
      shortfall += Math.log2(Math.max((isExact ? count : mostCounted) / bench.mostTilings, 1)) / 20;
    }
    const rest = withoutGiven(level);
    return {
      flaws: rest.pieces.length === 0 || level.pieces.length < bench.fewestPieces ? 1 : 0,
      shortfall,
      uses: () => usesIn(walkOf(rest), level),
      rating: () => ratingOf(rest, bench.control).rating,
    };
  }

  changed(): FitDraft | undefined {
    const { bench, groups } = this;
    const { random, imageOf } = bench;
    if (groups.length === 0) return undefined;
    const [row, column] = random.pick(random.pick(groups));
    const distanceOf = (group: Cell[]): number =>
      Math.min(...group.map(([y, x]) => Math.abs(y - row) + Math.abs(x - column)));
    const nearest = random
      .shuffled(groups.map((group) => ({ group, distance: distanceOf(group) })))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, 2 + random.below(3))
      .flatMap(({ group }) => group);
    const freed = new Set([...nearest, ...(imageOf ? nearest.map(imageOf) : [])].map(String));
    const kept = groups.filter(([first]) => !freed.has(String(first)));
    const cells = groups.filter((group) => !kept.includes(group)).flat();
    const fresh = cutUp(bench, cells.sort(inReadingOrder), kept, stepsPerChange);
    return fresh ? new FitDraft(bench, [...kept, ...fresh]) : undefined;
  }

  /** With an opening that has no finding, if a few scrambles give one. Locked seats may prevent that. */
  finish(): FitLevel | undefined {
    const { board, seed, control } = this.bench;
    const hasSeats = board.pieces.some(({ seat }) => seat);
    for (let layout = 1; layout <= layoutsPerCut; layout++) {
      const level = scramble(this.level, `${seed}/${layout}`, control);
      if (this.bench.tooFewTurns && isSolvableWith(this.bench.tooFewTurns, level)) continue;
      if (checkOpening(level).length === 0 || (hasSeats && layout === layoutsPerCut))
        return letteredAsShown(level);
    }
    return undefined;
  }

  private tilings(most: number): { count: number; isExact: boolean } {
    if (this.counted?.isExact) return this.counted;
    const { count, exact, upToSymmetry } = countTilings(problemOf(this.level), {
      budget: stepsPerCount,
      keep: 0,
      stopAt: most * turnCount(this.level),
      upToSymmetry: true,
      // The progress of one count among many would only mislead.
      control: { ...unattended, checkpoint: () => this.bench.control.checkpoint() },
    });
    return (this.counted = { count: upToSymmetry ?? count, isExact: exact });
  }
}
