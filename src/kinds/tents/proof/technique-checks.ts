/** The further techniques that need no trial, each checked as `../techniques.ts` defines it. */
import { describeCell, sameCell, type Cell } from '../../../kit/cell.ts';
import { counted } from '../../../kit/words.ts';
import { techniques } from '../techniques.ts';
import type { FoundClue, TentsStep } from '../types.ts';
import type { ChangeTests, Objection } from './changes.ts';
import { canBeMet, roomFor, without, type Demand } from './line-room.ts';
import { groveOf, hasPairing } from './pairing.ts';
import { touches, type CluedLine, type ProofBoard } from './proof-board.ts';

/** What a step says that it rests on. No line is listed twice. */
export type Grounds = TentsStep['evidence'] & {
  rows: CluedLine[];
  columns: CluedLine[];
};

/** Gives the tests of a step's marks, or why its grounds do not hold. */
type TechniqueCheck = (board: ProofBoard, grounds: Grounds) => ChangeTests | string;

/** Two cells clash if they are adjacent, or if they depend on the same single tree. */
export function demandOf(board: ProofBoard, line: CluedLine): Demand {
  const shareOnlyTree = (a: Cell, b: Cell): boolean => {
    if (Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) !== 2) return false;
    const trees = [a, b].map((cell) => board.freeBeside(cell, 'R'));
    return trees.every(({ length }) => length === 1) && sameCell(trees[0][0], trees[1][0]);
  };
  return {
    need: board.needOf(line),
    open: board.unknownIn(line),
    clash: (a, b) => touches(a, b) || shareOnlyTree(a, b),
  };
}

function unless(holds: (cell: Cell) => boolean, complaint: string): Objection<Cell> {
  return (_, cell) => (holds(cell) ? null : `The cell at ${describeCell(cell)} ${complaint}.`);
}

/** The step's lines that lie `distance` away from the cell. */
function linesAt({ rows, columns }: Grounds, cell: Cell, distance: number): CluedLine[] {
  return [rows, columns].flatMap((lines, axis) =>
    lines.filter(({ cells }) => Math.abs(cells[0][axis] - cell[axis]) === distance),
  );
}

function totalNeed(board: ProofBoard, lines: readonly CluedLine[]): number {
  return lines.reduce((sum, line) => sum + board.needOf(line), 0);
}

const runCapacity: TechniqueCheck = (board, grounds) => {
  const isForcedIn = (line: CluedLine, cell: Cell): boolean => {
    const runs = { ...demandOf(board, line), clash: touches };
    const room = roomFor(runs);
    // Just the 1st, 3rd, 5th... cells of an odd run cost room when they are taken away.
    return room <= runs.need && roomFor(without(runs, (it) => sameCell(it, cell))) < room;
  };
  return {
    tent: unless(
      (cell) => linesAt(grounds, cell, 0).some((line) => isForcedIn(line, cell)),
      'is not an odd place of an odd run in a line that needs all its room',
    ),
  };
};

/** Whether a line at `distance` has no filling that avoids the cells which `bars` picks. */
function starves(
  board: ProofBoard,
  grounds: Grounds,
  distance: number,
  bars: (a: Cell, b: Cell) => boolean,
): (cell: Cell) => boolean {
  return (cell) =>
    linesAt(grounds, cell, distance).some(
      (line) => !canBeMet(without(demandOf(board, line), (other) => bars(cell, other))),
    );
}

const lineEnumeration: TechniqueCheck = (board, grounds) => ({
  tent: unless(starves(board, grounds, 0, sameCell), 'is not in every filling of a named line'),
});

const neighbouringLines: TechniqueCheck = (board, grounds) => ({
  grass: unless(
    starves(board, grounds, 1, touches),
    'is not touched by every filling of a named line next to it',
  ),
});

function touchingAllOfOne(groups: readonly Cell[][], noun: string): Objection<Cell> {
  return unless(
    (cell) => groups.some((group) => group.every((other) => touches(cell, other))),
    `does not touch every ${noun}`,
  );
}

function whyNotFreeTrees(board: ProofBoard, trees: readonly Cell[]): string | undefined {
  return trees.map((tree) => board.whyNotFree(tree, 'R')).find((reason) => reason !== null);
}

const treeCorner: TechniqueCheck = (board, { trees = [] }) => {
  const spots = trees.filter((tree) => board.isFree(tree, 'R')).map((tree) => board.spotsOf(tree));
  return { grass: touchingAllOfOne(spots, 'spot of a named free tree') };
};

const matching: TechniqueCheck = (board) => {
  const isImpossible =
    (to: 'T' | 'G') =>
    (cell: Cell): boolean => {
      // The grove nearly always decides, and is far smaller than the board.
      const grove = groveOf(board, cell);
      const move = { marks: [{ cell, to }], links: [] };
      return board.supposing(move, () => !hasPairing(board, grove) || !hasPairing(board));
    };
  return {
    tent: unless(isImpossible('G'), 'is left out by a pairing of the trees'),
    grass: unless(isImpossible('T'), 'is used by a pairing of the trees'),
  };
};

/** The cells that must hold `tents` tents between them. */
function regionOf(
  board: ProofBoard,
  { trees, rows, columns }: Grounds,
): { cells: Cell[]; tents: number } | string {
  if (trees?.length) {
    return (
      whyNotFreeTrees(board, trees) ?? {
        cells: trees.flatMap((tree) => board.spotsOf(tree)),
        tents: new Set(trees.map((tree) => board.keyOf(tree))).size,
      }
    );
  }
  const lines = [...rows, ...columns];
  const isPair = lines.length === 2 && rows.length !== 1;
  if (!isPair || !touches(lines[0].cells[0], lines[1].cells[0])) {
    return 'Blocks need a group of trees, or two adjacent lines.';
  }
  return { cells: lines.flatMap((line) => board.unknownIn(line)), tents: totalNeed(board, lines) };
}

const blockCounting: TechniqueCheck = (board, grounds) => {
  const region = regionOf(board, grounds);
  if (typeof region === 'string') return region;
  const { blocks = [] } = grounds;
  if (blocks.length !== region.tents) {
    return `The step has ${counted(blocks.length, 'block')} for ${counted(region.tents, 'tent')}.`;
  }
  const uncovered = new Set(region.cells.map((cell) => board.keyOf(cell)));
  const isPartition =
    blocks.flat().every((cell) => board.at(cell) && uncovered.delete(board.keyOf(cell))) &&
    uncovered.size === 0;
  if (!isPartition) return 'The blocks do not cover each cell of the region exactly once.';
  const fitsSquare = (block: Cell[]): boolean =>
    block.length > 0 && block.every((a) => block.every((b) => a === b || touches(a, b)));
  if (!blocks.every(fitsSquare)) return 'A block is empty, or does not fit in a 2x2 square.';
  return {
    tent: unless(
      (cell) => blocks.some((block) => block.length === 1 && sameCell(block[0], cell)),
      'is not the only cell of a block',
    ),
    grass: touchingAllOfOne(blocks, 'cell of a block'),
  };
};

const bandCounting: TechniqueCheck = (board, { rows, columns }) => {
  if (rows.length > 0 && columns.length > 0) return 'A band is all rows or all columns.';
  const lines = [...rows, ...columns];
  const band = lines.flatMap(({ cells }) => cells);
  const keys = new Set(band.map((cell) => board.keyOf(cell)));
  const isInBand = (cell: Cell): boolean => keys.has(board.keyOf(cell));
  const must = (tree: Cell): boolean => board.spotsOf(tree).every(isInBand);
  const may = (tree: Cell): boolean => board.spotsOf(tree).some(isInBand);

  const places = totalNeed(board, lines) + band.filter((cell) => board.isFree(cell, 'T')).length;
  const trees = board.cells.filter((cell) => board.isFree(cell, 'R'));
  const isFull = trees.filter(must).length >= places;
  const takesAll = trees.filter(may).length <= places;
  return {
    grass: unless((cell) => {
      const beside = board.freeBeside(cell, 'R');
      return isInBand(cell) ? isFull && !beside.some(must) : takesAll && beside.every(may);
    }, 'is not ruled out by counting the trees of the band'),
  };
};

/** Writes the hidden clues that a step works out on the board, or says why one does not follow. */
export function revealClues(board: ProofBoard, found: readonly FoundClue[] = []): string | null {
  if (found.length === 0) return null;
  const trees = board.cells.filter((cell) => board.at(cell) === 'R').length;
  for (const { axis, index, clue } of found) {
    const lines = axis === 'row' ? board.rows : board.columns;
    const line = lines.at(index);
    if (line?.clue !== null) return 'It names a line whose clue is not hidden.';
    const others = lines.filter((other) => other !== line);
    const most = others.reduce((left, it) => left - (it.clue ?? board.count(it, 'T')), trees);
    const areSettled = others.every((it) => it.clue !== null || board.count(it, 'X') === 0);
    if (clue !== most || !(areSettled || most === board.count(line, 'T'))) {
      return `The other lines do not leave ${counted(clue, 'tent')} for ${line.name}.`;
    }
    board.reveal(line, clue);
  }
  return null;
}

export const techniqueChecks: ReadonlyMap<string, TechniqueCheck> = new Map([
  [techniques.runCapacity.id, runCapacity],
  [techniques.lineEnumeration.id, lineEnumeration],
  [techniques.neighbouringLines.id, neighbouringLines],
  [techniques.treeCorner.id, treeCorner],
  [techniques.matching.id, matching],
  [techniques.blocks.id, blockCounting],
  [techniques.bandCounting.id, bandCounting],
]);
