import type { Random } from '../../random.ts';
import { Board, tent, tree, unknown } from '../board.ts';
import type { TentsLevel } from '../level.ts';

/** Pairs of a tree and its tent on a board, from which a level's clues follow. */
export class Layout {
  /** The tree of each tent. */
  readonly pairs = new Map<number, number>();
  private readonly board: Board;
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
    const { board, random } = this;
    const { marks } = board;
    for (const cell of random.shuffled(board.cells)) {
      if (this.pairs.size >= count) return;
      if (marks[cell] !== unknown || board.hasNear(cell, board.touching, tent)) continue;
      const open = board.near(cell, board.beside, (other) => marks[other] === unknown);
      if (open.length === 0) continue;
      const partner = random.pick(open);
      marks[cell] = tent;
      marks[partner] = tree;
      this.pairs.set(cell, partner);
    }
  }

  removePairAt(cell: number): void {
    const partner = this.pairs.get(cell);
    if (partner === undefined) return;
    this.board.marks[cell] = this.board.marks[partner] = unknown;
    this.pairs.delete(cell);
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
}
