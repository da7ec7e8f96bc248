import type { Cell } from '../../../../kit/cell.ts';
import type { TentsLevel } from '../../level.ts';
import type { CaseQuery, Rule } from '../../proof/rules.ts';
import type { ProofTree } from '../../proof/tester-proof-tree.ts';
import { addStep, loadProof, type ProofStep } from '../../proof/tester-proof.ts';
import type { TentsMove } from '../../types.ts';

interface Example {
  grid: string[];
  /** The clue of the first row. */
  clue?: number;
  use: { move: TentsMove } | { cell: Cell } | { query: CaseQuery };
}

const marking = (to: 'T' | 'G', ...cells: Cell[]): Example['use'] => ({
  move: { marks: cells.map((cell) => ({ cell, to })), links: [] },
});
const linking = (tree: Cell, tent: Cell): Example['use'] => ({
  move: { marks: [], links: [{ tree, tent }] },
});

const examples: Record<string, Example> = {
  'TREE-BASC-0001': { grid: ['RXX', 'XXX'], use: marking('G', [0, 2], [1, 1], [1, 2]) },
  'TREE-BASC-0002': { grid: ['TXX', 'RXX'], clue: 1, use: marking('G', [0, 1], [0, 2]) },
  'TREE-BASC-0003': { grid: ['XRX', 'XXR'], clue: 2, use: marking('T', [0, 0], [0, 2]) },
  'TREE-BASC-0004': { grid: ['GRX', 'XGX'], use: marking('T', [0, 2]) },
  'TREE-BASC-0005': { grid: ['RTX', 'XXX'], use: marking('G', [0, 2], [1, 0], [1, 1], [1, 2]) },
  'TREE-BASC-0006': { grid: ['RTR', 'GGG'], use: linking([0, 0], [0, 1]) },
  'TREE-BASC-0007': { grid: ['TRX', 'GGX'], use: linking([0, 1], [0, 0]) },
  'TREE-CONT-0001': { grid: ['GRG', 'XGX'], use: { cell: [0, 1] } },
  'TREE-CONT-0002': { grid: ['GTG', 'RGG'], use: { cell: [0, 1] } },
  'TREE-CONT-0003': { grid: ['GRX', 'XXX'], clue: 2, use: { cell: [0, 2] } },
  'TREE-CONT-0004': { grid: ['TRT', 'RGG'], clue: 1, use: { cell: [0, 2] } },
  'TREE-CONT-0005': { grid: ['TRX', 'RTX'], use: { cell: [1, 1] } },
  'TREE-CASE-0001': { grid: ['XX', 'RR'], clue: 1, use: { query: { row: 0 } } },
  'TREE-CASE-0002': { grid: ['TR', 'RG'], use: { query: { cell: [0, 0] } } },
  'TREE-CASE-0003': { grid: ['RX', 'XG'], use: { query: { cell: [0, 0] } } },
  'TREE-CASE-0004': { grid: ['RX', 'XX'], use: { query: { cell: [0, 1] } } },
};

/** A proof of one step by `rule`. The checker itself makes it, so a picture cannot mislead. */
export function exampleOf(rule: Rule): { level: TentsLevel; tree: ProofTree } {
  const { grid, clue = null, use } = examples[rule.id];
  const level = {
    grid,
    rowClues: [clue, null],
    colClues: [...grid[0]].map(() => null),
  } as TentsLevel;
  const step = { kind: rule.kind, after: 0, rule: rule.id, ...use } as ProofStep;
  const proof = addStep(level, loadProof(level, undefined), step);
  if ('reason' in proof) throw new Error(`The picture of ${rule.name} is wrong. ${proof.reason}`);
  return { level, tree: proof.tree };
}
