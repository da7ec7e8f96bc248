import type { Control } from '../../../kit/control.ts';
import type { Random } from '../../../kit/random.ts';
import { unknown } from '../board.ts';
import type { TentsLevel } from '../level.ts';
import { Layout, usualTrees } from './layout.ts';
import { QuickLogic, type Reasoning } from './quick-logic.ts';

/** One pair moves in each round, and one more for this many unsettled cells. */
const cellsPerMove = 32;
/** After this many rounds with no gain, a round is kept even if it loses. */
const patience = 100;
const mostRounds = 20_000;
const fewestFills = 20;
/** A random fill jams about 5% short, and each stir wins back only a pair or two. */
const cellsPerFill = 125;

/** A level in the making: a layout, and the clues that are to be hidden. */
export class Draft {
  readonly layout: Layout;
  /** Indices into the board's lines. */
  readonly hidden: number[] = [];
  private readonly logic: QuickLogic;
  private readonly random: Random;
  private readonly control: Control;

  constructor(width: number, height: number, random: Random, control: Control) {
    this.layout = new Layout(width, height, random);
    this.logic = new QuickLogic(this.layout.board);
    this.random = random;
    this.control = control;
  }

  /** Places the usual number of pairs at random. False if they do not fit. */
  plant(): boolean {
    const { layout } = this;
    const trees = usualTrees(layout.board.width, layout.board.height);
    const mostFills = Math.max(fewestFills, layout.board.cells.length / cellsPerFill);
    layout.fill(trees);
    for (let fills = 1; layout.pairs.size < trees && fills < mostFills; fills++) {
      this.stir(layout.pairs.size);
      layout.fill(trees);
    }
    return layout.pairs.size === trees;
  }

  /** Moves `count` pairs, chosen at random. */
  stir(count: number): void {
    this.moveSomeOf([...this.layout.pairs.keys()], count);
  }

  /**
   * Repairs the layout until the given reasoning solves it, which also proves it unique. Each
   * round moves some pairs out of the unsettled region, and is taken back if that region grew.
   */
  repair(reasoning: Reasoning): boolean {
    const { layout, logic } = this;
    let unsettled = logic.run(layout.pairs, reasoning);
    let doubtful = this.doubtfulTents();
    for (let round = 0, stalled = 0; unsettled > 0 && round < mostRounds; round++) {
      this.control.checkpoint();
      const { version } = layout;
      const isStuck = stalled++ >= patience;
      if (isStuck || doubtful.length === 0) this.stir(1);
      else this.moveSomeOf(doubtful, 1 + Math.floor(unsettled / cellsPerMove));
      const left = logic.run(layout.pairs, reasoning);
      if (left < unsettled || isStuck) stalled = 0;
      if (left <= unsettled || isStuck) [unsettled, doubtful] = [left, this.doubtfulTents()];
      else layout.undoTo(version);
    }
    return unsettled === 0;
  }

  toLevel(): TentsLevel {
    const { board, pairs } = this.layout;
    const level = this.layout.toLevel();
    const editor = { cluesFollow: true, tents: board.placesOf(pairs.keys()) };
    if (this.hidden.length === 0) return { ...level, editor };
    const { rowClues, colClues } = level;
    const only = (isHidden: boolean): Pick<TentsLevel, 'rowClues' | 'colClues'> => {
      const clues = [...rowClues, ...colClues].map((clue, line) =>
        this.hidden.includes(line) === isHidden ? clue : null,
      );
      return { rowClues: clues.slice(0, board.height), colClues: clues.slice(board.height) };
    };
    return { ...level, ...only(false), editor: { ...editor, ...only(true) } };
  }

  private moveSomeOf(tents: readonly number[], count: number): void {
    this.layout.move(Array.from({ length: count }, () => this.random.pick(tents)));
  }

  private doubtfulTents(): number[] {
    return [...this.layout.pairs.keys()].filter((cell) => this.logic.marks[cell] === unknown);
  }
}
