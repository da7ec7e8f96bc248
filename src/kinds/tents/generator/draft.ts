/** A level in the making. It is measured by walking it, which also proves it unique if that finishes. */
import { Budget } from '../../../kit/budget.ts';
import type { Control } from '../../../kit/control.ts';
import type { Draft, Measure, Use } from '../../../kit/design/search.ts';
import { withCells } from '../../../kit/grid.ts';
import type { Random } from '../../../kit/random.ts';
import type { TentsLevel } from '../level.ts';
import { ratingOf, usesIn } from '../rating.ts';
import { defaultBudget, solutionsOf } from '../solver/solver.ts';
import { techniques } from '../techniques.ts';
import { walkOf, type Walk } from '../walk/walk.ts';
import type { Pair } from './constraints.ts';
import type { Layout } from './layout.ts';

const stepsPerCell = 4000;
/** One pair moves in each change, and one more for this many pairs on the board. */
const pairsPerMove = 40;

/** What all the drafts of one round share. */
export interface Workbench {
  layout: Layout;
  /** The effort of the hardest technique that the walk may use. */
  hardest: number;
  /** Some techniques show only in the steps of a walk, which cost more than its efforts. */
  needsWords: boolean;
  mayHideClues: boolean;
  mayGiveCells: boolean;
  /** The level that is being completed. Its other fields are kept. */
  from?: TentsLevel;
  random: Random;
  control: Control;
}

interface Parts {
  pairs: Pair[];
  /** Indices into the board's lines. */
  hidden: number[];
  given: number[];
  /** The quick logic has solved it. */
  isProven?: boolean;
}

export class TentsDraft implements Draft<TentsLevel> {
  private readonly bench: Workbench;
  private readonly parts: Parts;
  private lastWalk: Walk | undefined;

  constructor(bench: Workbench, parts: Parts) {
    this.bench = bench;
    this.parts = parts;
  }

  measure(): Measure {
    const { board } = this.bench.layout;
    const { pairs, given, isProven } = this.parts;
    const isWon = pairs.every(([cell]) => given.includes(cell));
    const open = isProven ? 0 : this.walk.open.length;
    return {
      flaws: isWon ? 1 : open / board.cells.length,
      uses: () => this.uses(),
      rating: () => ratingOf(this.finish(), this.tents, this.walk, this.budget()).rating,
    };
  }

  changed(): TentsDraft | undefined {
    const { layout, random, mayHideClues, mayGiveCells } = this.bench;
    const { board, constraints } = layout;
    const { pairs, hidden, given } = this.parts;
    const { open } = this.walk;
    const way = random.below(8);
    if (way < 2 && mayHideClues) {
      const line = random.below(board.lines.length);
      if (constraints.clues.has(line)) return undefined;
      return new TentsDraft(this.bench, { pairs, given, hidden: toggled(hidden, line) });
    }
    if (way === 2 && mayGiveCells) {
      const cell = random.pick([...given, ...(open.length > 0 ? open : this.tents)]);
      if (constraints.letters.has(cell)) return undefined;
      return new TentsDraft(this.bench, { pairs, hidden, given: toggled(given, cell) });
    }
    layout.load(pairs);
    const doubtful = open.filter((cell) => layout.pairs.has(cell));
    for (let moves = 1 + Math.floor(pairs.length / pairsPerMove); moves > 0; moves--)
      layout.vary(random.pick(doubtful.length > 0 && way % 2 === 1 ? doubtful : this.tents));
    if (layout.version === 0) return undefined;
    const trees = new Set(layout.pairs.values());
    const stillGiven = given.filter((cell) => !trees.has(cell));
    return new TentsDraft(this.bench, { pairs: [...layout.pairs], hidden, given: stillGiven });
  }

  finish(): TentsLevel {
    const { layout, from } = this.bench;
    const { board } = layout;
    const { pairs, hidden, given } = this.parts;
    layout.load(pairs);
    const level = layout.toLevel();
    const grid = given.reduce(
      (rows, cell) => withCells(rows, [board.placeOf(cell)], layout.pairs.has(cell) ? 'T' : 'G'),
      level.grid,
    );
    const planned = this.tents.filter((cell) => !given.includes(cell));
    const { rowClues: _rows, colClues: _columns, ...own } = from?.editor ?? {};
    const editor = { ...own, cluesFollow: true, tents: board.placesOf(planned) };
    if (hidden.length === 0) return { ...from, ...level, grid, editor };
    const only = (isHidden: boolean): Pick<TentsLevel, 'rowClues' | 'colClues'> => {
      const clues = [...level.rowClues, ...level.colClues].map((clue, line) =>
        hidden.includes(line) === isHidden ? clue : null,
      );
      return { rowClues: clues.slice(0, board.height), colClues: clues.slice(board.height) };
    };
    return { ...from, ...level, grid, ...only(false), editor: { ...editor, ...only(true) } };
  }

  private get tents(): number[] {
    return this.parts.pairs.map(([cell]) => cell);
  }

  private get walk(): Walk {
    if (this.lastWalk) return this.lastWalk;
    const { hardest, needsWords: words } = this.bench;
    const level = this.finish();
    const walkUpTo = (effort: number): Walk =>
      walkOf(level, this.tents, [], this.budget(), { words, hardest: effort });
    const short = techniques.shortTrial.effort;
    const walk = walkUpTo(Math.min(hardest, short));
    // Long trials would spend the whole budget on a level that has a second solution.
    const goesOn =
      walk.open.length > 0 && hardest > short && solutionsOf(level, 2, this.budget())?.length === 1;
    return (this.lastWalk = goesOn ? walkUpTo(hardest) : walk);
  }

  private uses(): Use[] {
    const { layout, needsWords } = this.bench;
    if (needsWords) return usesIn(this.walk.steps);
    const firsts = new Map(this.walk.efforts.toReversed().map((it) => [it.technique.name, it]));
    return [...firsts].map(([name, { cells }]) => ({ name, cells: layout.board.placesOf(cells) }));
  }

  private budget(): Budget {
    const { layout, control } = this.bench;
    return new Budget(Math.min(defaultBudget, stepsPerCell * layout.board.cells.length), control);
  }
}

const toggled = (list: readonly number[], item: number): number[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
