import { counted, listed } from '../../words.ts';
import { unknown, type Line } from '../board.ts';
import { describeLines, describeThings } from '../phrases.ts';
import type { Position } from './position.ts';
import { moveOf, type Changes, type Explanation, type Technique } from './technique.ts';

/** Past this many fillings a player counts the room in a line, and no longer lists them. */
const mostCases = 6;

/**
 * The ways to give a line its missing tents. They can be exponentially many, so questions about
 * them are answered from how many tents fit on either side of each cell.
 * It relies on the cells around every tent being grass already.
 */
class Fillings {
  readonly line: Line;
  readonly need: number;
  readonly isOpen: boolean[];
  private readonly before: number[] = [];
  private readonly after: number[] = [];

  constructor(position: Position, line: Line, need: number) {
    this.line = line;
    this.need = need;
    this.isOpen = line.cells.map((cell) => position.marks[cell] === unknown);
    const last = line.cells.length - 1;
    for (let at = 0; at <= last; at++) {
      this.before[at] = this.isOpen[at] ? 1 + this.roomUpTo(at - 2) : this.roomUpTo(at - 1);
      const back = last - at;
      this.after[at] = this.isOpen[back] ? 1 + this.roomFrom(back + 2) : this.roomFrom(back + 1);
    }
  }

  /** How many tents fit when the cells within `reach` of place `at` stay empty. */
  roomWithout(at: number, reach: number): number {
    return this.roomUpTo(at - reach - 1) + this.roomFrom(at + reach + 1);
  }

  roomFrom(at: number): number {
    const fromEnd = this.isOpen.length - 1 - at;
    return fromEnd < 0 ? 0 : this.after[fromEnd];
  }

  /** The places of the tents in each of the first `limit` fillings. */
  list(limit: number): number[][] {
    const found: number[][] = [];
    const extend = (chosen: number[], from: number): void => {
      const missing = this.need - chosen.length;
      if (missing === 0) found.push(chosen);
      for (let at = from; missing > 0 && this.roomFrom(at) >= missing; at++) {
        if (this.isOpen[at] && found.length < limit) extend([...chosen, at], at + 2);
      }
    };
    extend([], 0);
    return found;
  }

  private roomUpTo(at: number): number {
    return at < 0 ? 0 : this.before[at];
  }
}

function explain(position: Position, fillings: Fillings, outcome: string): Explanation {
  const { line, need } = fillings;
  const open = position.cellsIn(line, unknown);
  const cases = fillings.list(mostCases + 1);
  const isListed = cases.length <= mostCases;
  const ways =
    cases.length === 1
      ? 'The only way'
      : isListed
        ? `Each of the ${cases.length} ways`
        : 'Every way';
  const other = line.axis === 'row' ? 'column' : 'row';
  const branches = cases.map((places) => {
    const tents = places.map((at) => line.cells[at]);
    const numbers = listed(places.map((at) => at + 1));
    return {
      text: need === 1 ? `A tent in ${other} ${numbers}` : `Tents in ${other}s ${numbers}`,
      move: moveOf(position.board, { tents, grass: open.filter((cell) => !tents.includes(cell)) }),
      steps: [],
    };
  });
  return {
    text: `${ways} to fit ${counted(need, 'more tent')} into ${describeLines([line])} ${outcome}.`,
    because: open,
    lines: [line],
    choices: cases.length,
    ...(isListed && { branches }),
  };
}

/** A case split over the fillings of one line, which keeps what they all agree on. */
function splitOnLine(
  effort: number,
  agreed: (position: Position, fillings: Fillings) => Changes,
  outcome: (position: Position, cells: number[]) => string,
): Technique {
  return {
    id: 'TREE-CASE-0001',
    name: 'Fill In Row',
    effort,
    isThorough: false,
    find({ position, budget }, since) {
      for (const line of position.changedLines(since)) {
        const need = (line.clue ?? 0) - position.tentsIn(line);
        // Half of the open cells can always be used, and a line with room to spare forces nothing.
        if (need <= 0 || position.unknownsIn(line) > 2 * need + 2) continue;
        budget.spent += 4 * line.cells.length;
        const fillings = new Fillings(position, line, need);
        if (fillings.roomFrom(0) < need) continue;
        const changes = agreed(position, fillings);
        const cells = changes.tents ?? changes.grass ?? [];
        if (cells.length === 0) continue;
        return { ...changes, explain: () => explain(position, fillings, outcome(position, cells)) };
      }
      return null;
    },
  };
}

export const fillInRow = splitOnLine(
  4,
  (_, fillings) => ({
    tents: fillings.line.cells.filter(
      (_, at) => fillings.isOpen[at] && fillings.roomWithout(at, 0) < fillings.need,
    ),
  }),
  ({ board }, cells) =>
    `uses ${cells.length > 1 ? 'the same ' : ''}${describeThings(board, 'cell', cells)}`,
);

export const fillInRowAlongside = splitOnLine(
  7,
  ({ marks }, fillings) => ({
    grass: fillings.line.cells
      .filter((_, at) => fillings.roomWithout(at, 1) < fillings.need)
      .flatMap((cell) => [cell - fillings.line.across, cell + fillings.line.across])
      .filter((cell) => marks[cell] === unknown),
  }),
  ({ board }, cells) =>
    cells.length > 1
      ? `has tents touching the same ${cells.length} cells alongside, so they are grass`
      : `has a tent touching ${describeThings(board, 'cell', cells)}, so it is grass`,
);
