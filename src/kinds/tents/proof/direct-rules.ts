import { describeCell, sameCell, type Cell } from '../../../kit/cell.ts';
import { capitalised, counted } from '../../../kit/words.ts';
import type { ChangeTests } from './changes.ts';
import type { CluedLine, ProofBoard } from './proof-board.ts';

export interface RuleName {
  id: string;
  name: string;
  /** What the rule says, as a sentence. */
  summary: string;
}

export interface DirectRule extends RuleName, ChangeTests {
  kind: 'direct';
}

/** `null` if the cell's row or column passes `test`; else how each of them stands. */
export function whyNeitherLine(
  board: ProofBoard,
  cell: Cell,
  test: (tents: number, unknown: number, clue: number) => boolean,
): string | null {
  const lines = board.cluedLinesAt(cell);
  const tally = (line: CluedLine): [number, number] => [
    board.count(line, 'T'),
    board.count(line, 'X'),
  ];
  if (lines.some((line) => test(...tally(line), line.clue))) return null;
  if (lines.length === 0) return `Neither line through ${describeCell(cell)} has a clue.`;
  const describe = (line: CluedLine): string => {
    const [tents, unknown] = tally(line);
    const contents = `${counted(tents, 'tent')} and ${counted(unknown, 'unknown cell')}`;
    return `${capitalised(line.name)} has ${contents}, and its clue is ${line.clue}.`;
  };
  return lines.map(describe).join(' ');
}

/** `null` if no tent but `except` could serve the tree; else the one that could. */
export function whyTreeHasChoice(board: ProofBoard, tree: Cell, except?: Cell): string | null {
  const other = board.spotsOf(tree).find((cell) => !except || !sameCell(cell, except));
  if (!other) return null;
  return `The tree at ${describeCell(tree)} could have its tent at ${describeCell(other)}.`;
}

/** `null` if no free tree but `except` is beside the cell; else the one that is. */
export function whyCellHasTree(board: ProofBoard, cell: Cell, except?: Cell): string | null {
  const other = board.freeBeside(cell, 'R').find((tree) => !except || !sameCell(tree, except));
  if (!other) return null;
  return `A tent at ${describeCell(cell)} could belong to the tree at ${describeCell(other)}.`;
}

export function whyNoTentTouches(board: ProofBoard, cell: Cell): string | null {
  return board.touchesTent(cell) ? null : `No tent touches ${describeCell(cell)}.`;
}

function whyNotLastSpot(board: ProofBoard, cell: Cell): string | null {
  const reasons = board.freeBeside(cell, 'R').map((tree) => whyTreeHasChoice(board, tree, cell));
  if (reasons.length === 0) return `No free tree is beside ${describeCell(cell)}.`;
  return reasons.includes(null) ? null : reasons.join(' ');
}

export const directRules: readonly DirectRule[] = [
  {
    id: 'TREE-BASC-0001',
    kind: 'direct',
    name: 'Empty Field',
    summary: 'A cell with no free tree beside it is grass.',
    grass: whyCellHasTree,
  },
  {
    id: 'TREE-BASC-0002',
    kind: 'direct',
    name: 'Finish With Grass',
    summary: 'Once a line has all its tents, the rest of it is grass.',
    grass: (board, cell) => whyNeitherLine(board, cell, (tents, _, clue) => tents >= clue),
  },
  {
    id: 'TREE-BASC-0003',
    kind: 'direct',
    name: 'Finish With Tents',
    summary: 'A line with no unknown cell to spare has a tent on each.',
    tent: (board, cell) =>
      whyNeitherLine(board, cell, (tents, unknown, clue) => tents + unknown <= clue),
  },
  {
    id: 'TREE-BASC-0004',
    kind: 'direct',
    name: 'Last Camping Spot',
    summary: 'A free tree with one unknown cell and no free tent beside it has its tent there.',
    tent: whyNotLastSpot,
  },
  {
    id: 'TREE-BASC-0005',
    kind: 'direct',
    name: 'Surround Tent With Grass',
    summary: 'The cells around a tent are grass, corners included.',
    grass: whyNoTentTouches,
  },
  {
    id: 'TREE-BASC-0006',
    kind: 'direct',
    name: 'Tent For Tree',
    summary: 'A tree with one free tent and no unknown cell beside it is linked to that tent.',
    link: (board, { tree, tent }) => whyTreeHasChoice(board, tree, tent),
  },
  {
    id: 'TREE-BASC-0007',
    kind: 'direct',
    name: 'Tree For Tent',
    summary: 'A tent with one free tree beside it is linked to that tree.',
    link: (board, { tree, tent }) => whyCellHasTree(board, tent, tree),
  },
];
