import type { Random } from '../../../kit/random.ts';
import type { Symmetry } from '../../../kit/design/brief.ts';
import { Board, tent, tree, unknown } from '../board.ts';
import type { TentsLevel } from '../level.ts';
import type { Locked } from '../locks.ts';
import { Constraints, type Pair } from './constraints.ts';

const triesPerMove = 20;
const cellsPerTree = 5;
/** A tent that moves may push others aside, and so on, this many times. */
const longestPush = 3;

export function usualTrees(width: number, height: number): number {
  return Math.max(1, Math.floor((width * height) / cellsPerTree));
}

/** Pairs of a tree and its tent on a board, from which a level's clues follow. */
export class Layout {
  /** The tree of each tent. */
  readonly pairs = new Map<number, number>();
  readonly board: Board;
  readonly constraints: Constraints;
  /** Each pair that was added or removed, oldest first. */
  private readonly history: Pair[] = [];
  private readonly random: Random;

  constructor(
    width: number,
    height: number,
    random: Random,
    locks?: readonly Locked[],
    symmetry?: Symmetry,
  ) {
    this.random = random;
    this.board = new Board({
      grid: Array<string>(height).fill('X'.repeat(width)),
      rowClues: Array<null>(height).fill(null),
      colClues: Array<null>(width).fill(null),
    });
    this.constraints = new Constraints(this.board, locks, symmetry);
  }

  /** Replaces every pair, and forgets the history. */
  load(pairs: readonly Pair[]): void {
    for (const cell of [...this.pairs.keys()]) this.removePairAt(cell);
    for (const pair of pairs) this.addPair(...pair);
    this.history.length = 0;
  }

  /** Adds pairs at random until there are `count`, or no more fit. */
  fill(count: number): void {
    for (const cell of this.random.shuffled(this.board.cells)) {
      if (this.pairs.size >= count) return;
      this.tryTentAt(cell);
    }
  }

  /** Moves the pair of each of `tents` to a random place, or else as much of it as is not locked. */
  move(tents: readonly number[]): void {
    for (const from of tents) {
      if (this.pairs.has(from) && !this.relocate(from) && !this.repitch(from)) this.replant(from);
    }
  }

  /** Moves a tent around its tree, or the tree around the tent, or else both far away. */
  vary(from: number): void {
    if (!this.pairs.has(from)) return;
    const way = this.random.below(3);
    if (!(way === 0 && this.repitch(from)) && !(way === 1 && this.replant(from))) this.move([from]);
  }

  /** A point in the layout's history, for `undoTo`. */
  get version(): number {
    return this.history.length;
  }

  undoTo(version: number): void {
    const undone = this.history.slice(version).reverse();
    for (const [cell, partner] of undone) {
      if (this.pairs.has(cell)) this.removePairAt(cell);
      else this.addPair(cell, partner);
    }
    this.history.length = version;
  }

  removePairAt(cell: number): void {
    const partner = this.pairs.get(cell);
    if (partner === undefined) return;
    this.board.marks[cell] = this.board.marks[partner] = unknown;
    this.pairs.delete(cell);
    this.history.push([cell, partner]);
  }

  toLevel(): TentsLevel {
    const { rows, columns, marks } = this.board;
    const tentsIn = ({ cells }: { cells: number[] }): number =>
      cells.filter((cell) => marks[cell] === tent).length;
    return {
      kind: 'tents',
      grid: rows.map(({ cells }) =>
        cells.map((cell) => (marks[cell] === tree ? 'R' : 'X')).join(''),
      ),
      rowClues: rows.map(tentsIn),
      colClues: columns.map(tentsIn),
    };
  }

  private relocate(from: number): boolean {
    const { constraints, pairs, version } = this;
    const root = pairs.get(from) as number;
    const image = constraints.imageOf(root);
    const twin = image === root ? from : [...pairs].find(([, other]) => other === image)?.[0];
    if (constraints.trees.has(root) || ![from, twin ?? from].every(constraints.mayStrike))
      return false;
    for (const cell of [from, twin ?? from]) this.removePairAt(cell);
    for (let tries = 0; tries < triesPerMove; tries++) {
      if (this.tryTentAt(this.random.pick(this.board.cells))) return true;
    }
    this.undoTo(version);
    return false;
  }

  private repitch(from: number, pushes = longestPush): boolean {
    const { board, constraints, pairs, version } = this;
    const root = pairs.get(from) as number;
    if (!constraints.mayStrike(from)) return false;
    for (const cell of this.random.shuffled(this.emptyBeside(root).filter(constraints.mayPitch))) {
      this.removePairAt(from);
      this.addPair(cell, root);
      const isClear = board
        .near(cell, board.touching, (other) => pairs.has(other))
        .every((other) => !pairs.has(other) || (pushes > 0 && this.repitch(other, pushes - 1)));
      if (isClear) return true;
      this.undoTo(version);
    }
    return false;
  }

  private replant(cell: number): boolean {
    const { constraints } = this;
    const root = this.pairs.get(cell) as number;
    const isFree = (place: number): boolean =>
      constraints.mayPlant(place) && constraints.imageOf(place) === place;
    const places = this.emptyBeside(cell).filter(isFree);
    if (!isFree(root) || places.length === 0) return false;
    this.removePairAt(cell);
    this.addPair(cell, this.random.pick(places));
    return true;
  }

  private tryTentAt(cell: number): boolean {
    const { constraints, version } = this;
    const open = this.hasRoomForTent(cell)
      ? this.emptyBeside(cell).filter(constraints.mayPlant)
      : [];
    if (open.length === 0) return false;
    const root = this.random.pick(open);
    this.addPair(cell, root);
    const image = constraints.imageOf(root);
    if (image === root) return true;
    const isFree = this.board.marks[image] === unknown && constraints.mayPlant(image);
    const pitches = isFree ? this.emptyBeside(image).filter((it) => this.hasRoomForTent(it)) : [];
    if (pitches.length > 0) this.addPair(this.random.pick(pitches), image);
    else this.undoTo(version);
    return pitches.length > 0;
  }

  private hasRoomForTent(cell: number): boolean {
    const { board, constraints } = this;
    const isEmpty = board.marks[cell] === unknown;
    return isEmpty && !board.hasNear(cell, board.touching, tent) && constraints.mayPitch(cell);
  }

  private emptyBeside(cell: number): number[] {
    const { board } = this;
    return board.near(cell, board.beside, (other) => board.marks[other] === unknown);
  }

  private addPair(cell: number, partner: number): void {
    this.board.marks[cell] = tent;
    this.board.marks[partner] = tree;
    this.pairs.set(cell, partner);
    this.history.push([cell, partner]);
  }
}
