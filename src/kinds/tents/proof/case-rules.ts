import { describeCell, type Cell } from '../../../kit/cell.ts';
import { capitalised, listed } from '../../../kit/words.ts';
import type { TentsMove } from '../types.ts';
import type { RuleName } from './direct-rules.ts';
import { fillingsOf } from './line-room.ts';
import { hasClue, touches, type Fault, type ProofBoard } from './proof-board.ts';

export type CaseQuery = { cell: Cell } | { row: number } | { column: number };

export interface Case {
  /** The assumption, as a phrase. */
  text: string;
  move: TentsMove;
}

/** No cases at all is a contradiction. A fault means that the rule does not apply there. */
export type Cases = { cases: Case[] } | Fault;

export interface CaseRule extends RuleName {
  kind: 'case';
  asks: 'line' | 'cell';
  /** Refuses to list more than `limit` cases. */
  split(board: ProofBoard, query: CaseQuery, limit: number): Cases;
}

function splitLine(board: ProofBoard, query: CaseQuery, limit: number): Cases {
  if ('cell' in query) return { reason: 'This rule takes a row or a column.', cell: query.cell };
  const line = 'row' in query ? board.rows[query.row] : board.columns[query.column];
  if (!line) return { reason: 'The board has no such line.' };
  if (!hasClue(line)) return { reason: `${capitalised(line.name)} has no clue.` };

  const [across, noun] = 'row' in query ? [1, 'column'] : [0, 'row'];
  const describe = (tents: Cell[]): string => {
    if (tents.length === 0) return `no more tents in ${line.name}`;
    const places = listed(tents.map((cell) => cell[across] + 1));
    const things = tents.length === 1 ? `a tent in ${noun}` : `tents in ${noun}s`;
    return `${things} ${places} of ${line.name}`;
  };
  const unknown = board.unknownIn(line);
  const open = unknown.filter((cell) => !board.touchesTent(cell));
  const cases: Case[] = [];
  for (const tents of fillingsOf({ need: board.needOf(line), open, clash: touches })) {
    if (cases.length >= limit) {
      return { reason: `${capitalised(line.name)} can be filled in more than ${limit} ways.` };
    }
    const marks: TentsMove['marks'] = unknown.map((cell) => ({
      cell,
      to: tents.includes(cell) ? 'T' : 'G',
    }));
    cases.push({ text: describe(tents), move: { marks, links: [] } });
  }
  return { cases };
}

function atCell(
  mark: 'X' | 'R' | 'T',
  list: (board: ProofBoard, cell: Cell) => Case[],
): Pick<CaseRule, 'asks' | 'split'> {
  return {
    asks: 'cell',
    split(board, query) {
      if (!('cell' in query)) return { reason: 'This rule takes a cell.' };
      const reason = board.whyNotFree(query.cell, mark);
      return reason ? { reason, cell: query.cell } : { cases: list(board, query.cell) };
    },
  };
}

function linkCase(board: ProofBoard, tree: Cell, tent: Cell): Case {
  return {
    text: `the tree at ${describeCell(tree)} has its tent at ${describeCell(tent)}`,
    move: {
      marks: board.at(tent) === 'X' ? [{ cell: tent, to: 'T' }] : [],
      links: [{ tree, tent }],
    },
  };
}

export const caseRules: readonly CaseRule[] = [
  {
    id: 'TREE-CASE-0001',
    kind: 'case',
    name: 'Fill In Row',
    summary: 'One case for each way to meet the clue of a line without tents touching.',
    asks: 'line',
    split: splitLine,
  },
  {
    id: 'TREE-CASE-0002',
    kind: 'case',
    name: 'Link Tent',
    summary: 'One case for each free tree that a free tent could belong to.',
    ...atCell('T', (board, tent) =>
      board.freeBeside(tent, 'R').map((tree) => linkCase(board, tree, tent)),
    ),
  },
  {
    id: 'TREE-CASE-0003',
    kind: 'case',
    name: 'Link Tree',
    summary: 'One case for each place where a free tree could have its tent.',
    ...atCell('R', (board, tree) =>
      board
        .spotsOf(tree)
        .filter((spot) => board.at(spot) === 'T' || !board.touchesTent(spot))
        .map((tent) => linkCase(board, tree, tent)),
    ),
  },
  {
    id: 'TREE-CASE-0004',
    kind: 'case',
    name: 'Tent Or Grass',
    summary: 'An unknown cell is either a tent or grass.',
    ...atCell('X', (_, cell) =>
      (['T', 'G'] as const).map((to) => ({
        text: `${to === 'T' ? 'a tent' : 'grass'} at ${describeCell(cell)}`,
        move: { marks: [{ cell, to }], links: [] },
      })),
    ),
  },
];
