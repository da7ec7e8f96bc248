/** Why there is no tiling, where that can be told without a search. */
import { cellsOf, regionsOf, type Cell } from '../../../kit/cell.ts';
import { counted, figure } from '../../../kit/words.ts';
import { areaOf, familiesOf, sizeOf, type Family } from './poses.ts';
import type { TilingProblem, TilingSearch } from './problem.ts';
import { countTilings } from './tilings.ts';

export interface Cause {
  code:
    | 'empty-board'
    | 'no-pieces'
    | 'area'
    | 'fits-nowhere'
    | 'uncoverable'
    | 'sealed-region'
    | 'parity';
  title: string;
  message: string;
  /** Indices of the shapes at fault. */
  shapes: number[];
  cells: Cell[];
}

type Wording = Pick<Cause, 'code' | 'title' | 'message'> & Partial<Cause>;

const cause = (wording: Wording): Cause => ({ shapes: [], cells: [], ...wording });

/** Each cause proves that there is no tiling. An empty list proves nothing. */
export function whyNoTiling(problem: Omit<TilingProblem, 'isUnlimited'>): Cause[] {
  const board = cellsOf(problem.outline);
  if (board.length === 0) {
    return [
      cause({ code: 'empty-board', title: 'Empty board', message: 'The board has no cells.' }),
    ];
  }
  if (problem.shapes.length === 0) {
    const message = 'Cut the board into pieces to begin.';
    return [cause({ code: 'no-pieces', title: 'No pieces', message })];
  }
  const families = familiesOf(problem);
  const { homeless, bare } = reachOf(problem.outline, board, families);
  const [area, causes] = [areaOf(families), [] as Cause[]];
  if (area !== board.length) {
    const gap = `${figure(Math.abs(area - board.length))} too ${area > board.length ? 'many' : 'few'}`;
    const message = `The board has ${counted(board.length, 'cell')} and the pieces have ${figure(area)}: ${gap}.`;
    causes.push(cause({ code: 'area', title: 'The areas differ', message }));
  }
  if (homeless.length > 0) {
    const subject = homeless.length === 1 ? 'A piece fits' : `${homeless.length} pieces fit`;
    const message = `${subject} nowhere, even on the empty board.`;
    causes.push(
      cause({ code: 'fits-nowhere', title: `${subject} nowhere`, message, shapes: homeless }),
    );
  }
  // What follows would only repeat these faults in other words.
  if (causes.length > 0) return causes;
  if (bare.length > 0) {
    const message = `No piece can cover ${bare.length === 1 ? 'the marked cell' : `the ${bare.length} marked cells`}, wherever it is put.`;
    return [cause({ code: 'uncoverable', title: 'Out of reach', message, cells: bare })];
  }
  return [...sealedRegions(problem, families), ...colourParity(board, families)];
}

/** The fewest turns, 4 or 8, with which a search finds a tiling; `null` if more turns show none. */
export function turnsNeeded(
  problem: TilingProblem,
  search: Pick<TilingSearch, 'budget' | 'control'>,
): 4 | 8 | null {
  const hasTiling = (turns: number): boolean =>
    countTilings({ ...problem, turns }, { ...search, keep: 0, stopAt: 1 }).count > 0;
  return ([4, 8] as const).find((turns) => turns > problem.turns && hasTiling(turns)) ?? null;
}

/** The shapes that fit nowhere on the empty board, and the cells that no shape can cover. */
function reachOf(
  outline: readonly string[],
  board: readonly Cell[],
  families: readonly Family[],
): { homeless: number[]; bare: Cell[] } {
  // The margin keeps a pose that overhangs one row from landing on the next.
  const stride =
    outline[0].length +
    Math.max(
      ...families.flatMap(({ poses }) =>
        poses.map(({ cells }) => Math.max(...cells.map(([, column]) => column))),
      ),
    );
  const numberOf = ([row, column]: Cell): number => row * stride + column;
  const numbers = board.map(numberOf);
  const isBoard = new Uint8Array(outline.length * stride);
  for (const number of numbers) isBoard[number] = 1;
  const isBare = isBoard.slice();
  let bareCount = board.length;
  const homeless: number[] = [];
  for (const { poses, members } of families) {
    let fits = false;
    for (const { cells } of poses) {
      const offsets = cells.map((cell) => numberOf(cell) - numberOf(cells[0]));
      for (const start of numbers) {
        if (fits && bareCount === 0) break;
        if (!offsets.every((offset) => isBoard[start + offset] === 1)) continue;
        fits = true;
        for (const offset of offsets) {
          bareCount -= isBare[start + offset];
          isBare[start + offset] = 0;
        }
      }
    }
    if (!fits) homeless.push(...members);
  }
  const bare = board.filter((cell) => isBare[numberOf(cell)] === 1);
  return { homeless: homeless.sort((a, b) => a - b), bare };
}

/** Whether some of the pieces have values that add up to a total. */
function subsetSums(
  families: readonly Family[],
  valueOf: (family: Family) => number,
): (total: number) => boolean {
  let sums = 1n;
  for (const family of families) {
    const value = BigInt(valueOf(family));
    for (let copies = family.members.length; copies > 0; copies--) sums |= sums << value;
  }
  return (total) => total >= 0 && ((sums >> BigInt(total)) & 1n) === 1n;
}

function sealedRegions({ outline, shapes }: TilingProblem, families: readonly Family[]): Cause[] {
  const regions = regionsOf(cellsOf(outline));
  // A piece in several parts could reach into two regions.
  if (regions.length === 1 || shapes.some((shape) => regionsOf(cellsOf(shape)).length > 1))
    return [];
  const isSum = subsetSums(families, sizeOf);
  return regions
    .filter((cells) => !isSum(cells.length))
    .map((cells) => {
      const message = `This part of the board has ${counted(cells.length, 'cell')}, and no set of pieces adds up to that.`;
      return cause({ code: 'sealed-region', title: 'A part cannot be filled', message, cells });
    });
}

/** On a chequered board, each piece covers a fixed surplus of one colour or of the other. */
function colourParity(board: readonly Cell[], families: readonly Family[]): Cause[] {
  const surplusOf = (cells: readonly Cell[]): number =>
    Math.abs(cells.reduce((sum, [row, column]) => sum + ((row + column) % 2 ? -1 : 1), 0));
  const pieceSurplus = ({ poses }: Family): number => surplusOf(poses[0].cells);
  const most = families.reduce((sum, each) => sum + pieceSurplus(each) * each.members.length, 0);
  const needed = surplusOf(board);
  // Moving a piece to the other colour lowers the total by twice its surplus.
  if (subsetSums(families, pieceSurplus)((most - needed) / 2)) return [];
  const balance =
    needed === 0 ? 'as many dark cells as light' : `${counted(needed, 'cell')} more of one colour`;
  const message = `Coloured like a chessboard, the board has ${balance}. The pieces cannot match that, wherever they lie.`;
  const shapes = families.filter((each) => pieceSurplus(each) > 0).flatMap((each) => each.members);
  return [
    cause({
      code: 'parity',
      title: 'The colours do not balance',
      message,
      shapes: shapes.sort((a, b) => a - b),
    }),
  ];
}
