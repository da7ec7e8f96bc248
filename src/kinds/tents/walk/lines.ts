import { capitalised, counted } from '../../../kit/words.ts';
import { describeLines, describeThings, tree, unknown, type Line } from '../board.ts';
import { contradictions, techniques, type TechniqueEntry } from '../techniques.ts';
import type { Position } from './position.ts';
import { contradictionOf, type Technique } from './technique.ts';

/** Past this many fillings a player counts the room in a line, and no longer lists them. */
const mostChoices = 7;

/**
 * The ways to give a line its missing tents. They can be exponentially many, so questions about
 * them are answered from how many tents fit on either side of each cell.
 */
class Fillings {
  readonly line: Line;
  readonly need: number;
  private readonly position: Position;
  private readonly heedsTrees: boolean;
  private readonly before: number[] = [];
  /** Counted from the far end. */
  private readonly after: number[] = [];

  constructor(position: Position, line: Line, heedsTrees: boolean) {
    this.position = position;
    this.line = line;
    this.need = position.needOf(line);
    this.heedsTrees = heedsTrees;
    const last = line.cells.length - 1;
    for (let at = 0; at <= last; at++) {
      const back = last - at;
      this.before.push(
        this.isOpen(at) ? 1 + this.roomUpTo(this.nextAfter(at, -1)) : this.roomUpTo(at - 1),
      );
      this.after.push(
        this.isOpen(back) ? 1 + this.roomFrom(this.nextAfter(back, 1)) : this.roomFrom(back + 1),
      );
    }
  }

  isOpen(at: number): boolean {
    return this.position.marks[this.line.cells[at]] === unknown;
  }

  /** Whether every filling has a tent within `reach` of place `at`. */
  needsTentNear(at: number, reach: number): boolean {
    return this.roomUpTo(at - reach - 1) + this.roomFrom(at + reach + 1) < this.need;
  }

  roomFrom(at: number): number {
    const fromEnd = this.line.cells.length - 1 - at;
    return fromEnd < 0 ? 0 : this.after[fromEnd];
  }

  /** Stops at `mostChoices`. */
  count(missing = this.need, from = 0): number {
    if (missing === 0) return 1;
    let count = 0;
    for (let at = from; count < mostChoices && this.roomFrom(at) >= missing; at++) {
      if (this.isOpen(at)) count += this.count(missing - 1, this.nextAfter(at, 1));
    }
    return Math.min(count, mostChoices);
  }

  /** The nearest place in `direction` that may hold a tent along with place `at`. */
  private nextAfter(at: number, direction: number): number {
    const { position, line } = this;
    const next = at + 2 * direction;
    if (!this.heedsTrees || next < 0 || next >= line.cells.length) return next;
    const isSharingTree =
      position.isFree(line.cells[at + direction], tree) &&
      position.freeTrees[line.cells[at]] === 1 &&
      position.freeTrees[line.cells[next]] === 1;
    return isSharingTree ? next + direction : next;
  }

  private roomUpTo(at: number): number {
    return at < 0 ? 0 : this.before[at];
  }
}

interface LineRule {
  heedsTrees: boolean;
  gives: 'tents' | 'grass';
  cellsOf: (fillings: Fillings, position: Position) => number[];
  /** `cells` is a phrase for the `count` cells that are settled. */
  words: (all: Fillings[], cells: string, count: number) => string;
}

function lineTechnique(
  entry: TechniqueEntry,
  { heedsTrees, gives, cellsOf, words }: LineRule,
): Technique {
  return {
    ...entry,
    isThorough: true,
    find({ position, budget }, since) {
      const { board } = position;
      const used: Fillings[] = [];
      const cells: number[] = [];
      for (const line of position.changedLines(since)) {
        const need = position.needOf(line);
        // Half of the open cells can always be used, and a line with room to spare forces nothing.
        if (need <= 0 || position.unknownsIn(line) > 2 * need + 1) continue;
        budget.spent += 4 * line.cells.length;
        const fillings = new Fillings(position, line, heedsTrees);
        const room = fillings.roomFrom(0);
        if (room < need) {
          const text = (): string =>
            `${describeLines([line])} needs ${counted(need, 'more tent')}, but can fit only ${room}.`;
          return contradictionOf(board, contradictions.noRoom, line.cells, text);
        }
        const settled = cellsOf(fillings, position);
        if (settled.length > 0) used.push(fillings);
        cells.push(...settled);
      }
      if (cells.length === 0) return null;
      return {
        ...(gives === 'tents' ? { tents: cells } : { grass: cells }),
        uses: used.length,
        // Counting room weighs no options.
        choices: () => (heedsTrees ? Math.max(...used.map((fillings) => fillings.count())) : 1),
        explain: () => ({
          text: words(used, describeThings(board, 'cell', cells), new Set(cells).size),
          because: used.flatMap(({ line }) => position.cellsIn(line, unknown)),
          lines: used.map(({ line }) => line),
        }),
      };
    },
  };
}

const namesOf = (all: Fillings[]): string => describeLines(all.map(({ line }) => line));

function everyWay(all: Fillings[]): string {
  if (all.length > 1) return `every way to fill ${namesOf(all)}`;
  const count = all[0].count();
  const ways =
    count === 1 ? 'the only way' : count < mostChoices ? `each of the ${count} ways` : 'every way';
  return `${ways} to fit ${counted(all[0].need, 'more tent')} into ${namesOf(all)}`;
}

const alwaysUsed = (fillings: Fillings): number[] =>
  fillings.line.cells.filter((_, at) => fillings.isOpen(at) && fillings.needsTentNear(at, 0));

export const runCapacity = lineTechnique(techniques.runCapacity, {
  heedsTrees: false,
  gives: 'tents',
  cellsOf: alwaysUsed,
  words(all, cells, count) {
    const room =
      all.length > 1
        ? 'have just enough room for their clues'
        : `has just enough room for ${counted(all[0].need, 'more tent')}`;
    return `As tents cannot touch, ${namesOf(all)} ${room}, so ${cells} must ${count > 1 ? 'hold tents' : 'hold one'}.`;
  },
});

export const lineEnumeration = lineTechnique(techniques.lineEnumeration, {
  heedsTrees: true,
  gives: 'tents',
  cellsOf: alwaysUsed,
  words: (all, cells, count) =>
    `A tree cannot serve the cells on both its sides, so ${everyWay(all)} uses ${count > 1 ? 'the same ' : ''}${cells}.`,
});

export const neighbouringLines = lineTechnique(techniques.neighbouringLines, {
  heedsTrees: true,
  gives: 'grass',
  cellsOf(fillings, { marks }) {
    const { cells, across } = fillings.line;
    const found: number[] = [];
    for (let at = 0; at < cells.length; at++) {
      if (!fillings.needsTentNear(at, 1)) continue;
      if (marks[cells[at] - across] === unknown) found.push(cells[at] - across);
      if (marks[cells[at] + across] === unknown) found.push(cells[at] + across);
    }
    return found;
  },
  words: (all, cells, count) =>
    count > 1
      ? `${capitalised(everyWay(all))} puts tents against the same ${cells} alongside, so they are grass.`
      : `${capitalised(everyWay(all))} puts a tent against ${cells}, so it is grass.`,
});
