import type { Random } from '../../../kit/random.ts';
import { Board, tent, tree, unknown } from '../board.ts';
import type { TentsLevel } from '../level.ts';

const triesPerMove = 20;
const cellsPerTree = 5;

export function usualTrees(width: number, height: number): number {
  return Math.max(1, Math.floor((width * height) / cellsPerTree));
}

/** Pairs of a tree and its tent on a board, from which a level's clues follow. */
export class Layout {
  /** The tree of each tent. */
  readonly pairs = new Map<number, number>();
  readonly board: Board;
  /** Each pair that was added or removed, oldest first. */
  private readonly history: [tent: number, tree: number][] = [];
  private readonly random: Random;

  constructor(width: number, height: number, random: Random) {
    this.random = random;
    this.board = new Board({
      grid: Array<string>(height).fill('X'.repeat(width)),
      rowClues: Array<null>(height).fill(null),
      colClues: Array<null>(width).fill(null),
    });
  }

  /** Adds pairs at random until there are `count`, or no more fit. */
  fill(count: number): void {
    for (const cell of this.random.shuffled(this.board.cells)) {
      if (this.pairs.size >= count) return;
      this.tryTentAt(cell);
    }
  }

  /** Moves the pair of each of `tents` to a random place, where one is free. */
  move(tents: readonly number[]): void {
    for (const from of tents) {
      const partner = this.pairs.get(from);
      if (partner === undefined) continue;
      this.removePairAt(from);
      let isPlaced = false;
      for (let tries = 0; !isPlaced && tries < triesPerMove; tries++) {
        isPlaced = this.tryTentAt(this.random.pick(this.board.cells));
      }
      if (!isPlaced) this.addPair(from, partner);
    }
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

  private tryTentAt(cell: number): boolean {
    const { board } = this;
    const { marks } = board;
    if (marks[cell] !== unknown || board.hasNear(cell, board.touching, tent)) return false;
    const open = board.near(cell, board.beside, (other) => marks[other] === unknown);
    if (open.length > 0) this.addPair(cell, this.random.pick(open));
    return open.length > 0;
  }

  private addPair(cell: number, partner: number): void {
    this.board.marks[cell] = tent;
    this.board.marks[partner] = tree;
    this.pairs.set(cell, partner);
    this.history.push([cell, partner]);
  }
}
