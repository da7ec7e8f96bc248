import type { Cell } from '../../../kit/cell.ts';
import type { Objection } from './changes.ts';
import {
  whyCellHasTree,
  whyNeitherLine,
  whyNoTentTouches,
  whyTreeHasChoice,
  type RuleName,
} from './direct-rules.ts';

export interface ContradictionRule extends RuleName {
  kind: 'contradiction';
  /** Why the rule does not hold at a cell of the board. */
  whyNot: Objection<Cell>;
}

export const contradictionRules: readonly ContradictionRule[] = [
  {
    id: 'TREE-CONT-0001',
    kind: 'contradiction',
    name: 'No Tent For Tree',
    summary: 'A free tree has neither a free tent nor an unknown cell beside it.',
    whyNot: (board, cell) => board.whyNotFree(cell, 'R') ?? whyTreeHasChoice(board, cell),
  },
  {
    id: 'TREE-CONT-0002',
    kind: 'contradiction',
    name: 'No Tree For Tent',
    summary: 'A free tent has no free tree beside it.',
    whyNot: (board, cell) => board.whyNotFree(cell, 'T') ?? whyCellHasTree(board, cell),
  },
  {
    id: 'TREE-CONT-0003',
    kind: 'contradiction',
    name: 'Too Few Tents',
    summary: 'A line falls short of its clue even with a tent on every unknown cell.',
    whyNot: (board, cell) =>
      whyNeitherLine(board, cell, (tents, unknown, clue) => tents + unknown < clue),
  },
  {
    id: 'TREE-CONT-0004',
    kind: 'contradiction',
    name: 'Too Many Tents',
    summary: 'A line has more tents than its clue.',
    whyNot: (board, cell) => whyNeitherLine(board, cell, (tents, _, clue) => tents > clue),
  },
  {
    id: 'TREE-CONT-0005',
    kind: 'contradiction',
    name: 'Touching Tents',
    summary: 'Two tents share an edge or a corner.',
    whyNot: (board, cell) =>
      board.at(cell) === 'T' ? whyNoTentTouches(board, cell) : board.whyNotFree(cell, 'T'),
  },
];
