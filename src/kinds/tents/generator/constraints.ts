/** Finds pairs of trees and tents that keep the locks, by the clause-learning search, or says why none do. */
import { Budget } from '../../../kit/budget.ts';
import { describeCells, inReadingOrder } from '../../../kit/cell.ts';
import { not } from '../../../kit/clause-learning/propagator.ts';
import { Search } from '../../../kit/clause-learning/search.ts';
import { groupedBy } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import { imageOf, type Symmetry } from '../../../kit/design/brief.ts';
import { conflictAmong, LockConflict } from '../../../kit/design/locks.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import { describeLines, type Board } from '../board.ts';
import type { Locked } from '../locks.ts';

/** A tent, and its tree. */
export type Pair = [tent: number, tree: number];

const stepsPerSearch = 4_000_000;
/** A tent, a tree, and a link from a tree to each side. */
const variablesPerCell = 6;

/** What the locks and the symmetry leave a layout free to do. */
export class Constraints {
  readonly trees = new Set<number>();
  readonly tents = new Set<number>();
  /** The letter of each locked cell. */
  readonly letters = new Map<number, string>();
  /** By index among the board's lines. */
  readonly clues = new Map<number, number | null>();
  /** The cells of lines whose clue is locked, where no tent may come or go. */
  private readonly counted = new Set<number>();
  private readonly board: Board;
  private readonly locks: readonly Locked[];
  private readonly symmetry: Symmetry | undefined;

  constructor(board: Board, locks: readonly Locked[] = [], symmetry?: Symmetry) {
    [this.board, this.locks, this.symmetry] = [board, locks, symmetry];
    for (const locked of locks) {
      if ('line' in locked) {
        this.clues.set(locked.line, locked.clue);
        if (locked.clue !== null)
          board.lines[locked.line].cells.forEach((it) => this.counted.add(it));
        continue;
      }
      const cell = board.cellAt(locked.cell);
      this.letters.set(cell, locked.letter);
      if (locked.letter === 'R') this.trees.add(cell).add(this.imageOf(cell));
      if (locked.isTent) this.tents.add(cell);
    }
  }

  /** The cell that must also hold a tree if this one does. With no symmetry, it is the same. */
  imageOf(cell: number): number {
    const { board, symmetry } = this;
    return symmetry ? board.cellAt(imageOf(board.placeOf(cell), symmetry, board)) : cell;
  }

  /** Whether a tree may be added, a tent added, and a tent taken away. */
  mayPlant = (cell: number): boolean => !this.letters.has(cell);
  mayPitch = (cell: number): boolean => !this.counted.has(cell) && this.letters.get(cell) !== 'G';
  mayStrike = (cell: number): boolean => !this.counted.has(cell) && !this.tents.has(cell);

  /** As few pairs as the locks need, chosen at random; nothing if the budget ends first. */
  startingPairs(random: Random, control: Control): Pair[] | undefined {
    if (this.locks.length === 0) return [];
    const pairs = this.search(this.locks, random, control);
    if (pairs === 'out-of-budget') return undefined;
    if (pairs === 'impossible') throw this.conflict(control);
    const isNeeded = ([tent, tree]: Pair): boolean => this.trees.has(tree) || !this.mayStrike(tent);
    const needed = new Set(
      pairs.filter(isNeeded).flatMap(([, tree]) => [tree, this.imageOf(tree)]),
    );
    return pairs.filter(([, tree]) => needed.has(tree));
  }

  private conflict(control: Control): LockConflict {
    const { board, symmetry } = this;
    const culprits = conflictAmong(
      this.locks,
      (locks) => this.search(locks, seededRandom('conflict'), control) === 'impossible',
    );
    const parts = groupedBy(culprits, ({ noun }) => noun).map((alike) => {
      const things = `the ${alike[0].noun}${alike.length > 1 ? 's' : ''}`;
      const cells = alike.flatMap((it) => ('cell' in it ? [it.cell] : [])).sort(inReadingOrder);
      const lines = alike.flatMap((it) => ('line' in it ? board.lines[it.line] : []));
      return `${things} ${lines[0] ? `of ${describeLines(lines)}` : `at ${describeCells(cells)}`}`;
    });
    return new LockConflict(
      `No placing of tents keeps ${parts.join(', and ')}${symmetry ? ', with that symmetry' : ''}. Move or unlock one of them.`,
      culprits.map(({ lock }) => lock),
    );
  }

  private search(
    locks: readonly Locked[],
    random: Random,
    control: Control,
  ): Pair[] | 'impossible' | 'out-of-budget' {
    const { board } = this;
    // The search takes variables in their order, so a shuffle gives another layout each time.
    const count = variablesPerCell * board.marks.length;
    const variables = random.shuffled(Array.from({ length: count }, (_, variable) => variable));
    const literal = (cell: number, which: number): number =>
      2 * variables[variablesPerCell * cell + which];
    const tentAt = (cell: number): number => literal(cell, 4);
    const treeAt = (cell: number): number => literal(cell, 5);
    const search = new Search(count, new Budget(stepsPerSearch, control));
    for (const variable of variables) search.prefer(not(2 * variable));
    const sidesOf = (cell: number): number[] =>
      [0, 1, 2, 3].filter((side) => board.contains(cell + board.beside[side]));

    for (const cell of board.cells) {
      const toTents = sidesOf(cell).map((side) => literal(cell, side));
      const fromTrees = sidesOf(cell).map((side) => literal(cell + board.beside[side], 3 - side));
      for (const [holds, links] of [
        [treeAt(cell), toTents],
        [tentAt(cell), fromTrees],
      ] as const) {
        search.requireAny([not(holds), ...links]);
        search.requireAtMostOne(links);
        for (const link of links) search.requireEither(not(link), holds);
      }
      search.requireEither(not(tentAt(cell)), not(treeAt(cell)));
      for (const other of board.near(cell, board.touching, (it) => it > cell && board.contains(it)))
        search.requireEither(not(tentAt(cell)), not(tentAt(other)));
      const image = this.imageOf(cell);
      if (image !== cell) search.requireEither(not(treeAt(cell)), treeAt(image));
    }
    for (const locked of locks) {
      if ('line' in locked) {
        const { cells } = board.lines[locked.line];
        if (locked.clue !== null) search.requireExactly(locked.clue, cells.map(tentAt));
        continue;
      }
      const cell = board.cellAt(locked.cell);
      search.requireAny([locked.letter === 'R' ? treeAt(cell) : not(treeAt(cell))]);
      if (locked.isTent) search.requireAny([tentAt(cell)]);
      if (locked.letter === 'G') search.requireAny([not(tentAt(cell))]);
    }

    const outcome = search.solve();
    if (outcome !== 'found') return outcome;
    return board.cells.flatMap((tree) =>
      sidesOf(tree)
        .filter((side) => search.holds(literal(tree, side)))
        .map((side): Pair => [tree + board.beside[side], tree]),
    );
  }
}
