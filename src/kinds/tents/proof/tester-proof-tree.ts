/**
 * A tester's proof as a tree. A branch is a run of nodes under one head: the start, which heads the
 * main line, or a case. Nodes are numbered in the order in which they were made.
 */
import { sameCell, type Cell } from '../../../kit/cell.ts';
import type { Link, TentsMove, TentsState } from '../types.ts';

export interface ProofNode {
  id: number;
  kind: 'start' | 'direct' | 'split' | 'case' | 'contradiction' | 'merge';
  /** The head of its branch. */
  branch: number;
  /** For a case: the split that opened it. */
  split?: number;
  title: string;
  /** The position after it. */
  state: TentsState;
  move?: TentsMove;
  /** The cells that a split or a contradiction is about. */
  about?: Cell[];
}

export type ProofTree = readonly ProofNode[];

export function tipOf(tree: ProofTree, branch: number): ProofNode {
  return tree.findLast((node) => node.branch === branch) as ProofNode;
}

function casesUnder(tree: ProofTree, split: ProofNode): ProofNode[] {
  return tree.filter((node) => node.split === split.id);
}

/** The last node of each case that is not closed. */
export function openCases(tree: ProofTree, split: ProofNode): ProofNode[] {
  return casesUnder(tree, split)
    .filter(({ id }) => !isClosed(tree, id))
    .map(({ id }) => tipOf(tree, id));
}

export function isClosed(tree: ProofTree, branch: number): boolean {
  const tip = tipOf(tree, branch);
  return tip.kind === 'split' ? openCases(tree, tip).length === 0 : tip.kind === 'contradiction';
}

function splitAbove(tree: ProofTree, node: ProofNode): ProofNode | undefined {
  const { split } = tree[node.branch];
  return split === undefined ? undefined : tree[split];
}

/** Whether the proof can go on from `node`: it ends an open branch that was not merged back. */
export function isLive(tree: ProofTree, node: ProofNode): boolean {
  if (tipOf(tree, node.branch) !== node || isClosed(tree, node.branch)) return false;
  const split = splitAbove(tree, node);
  return !split || isLive(tree, split);
}

/** The nearest split, at or above `node`, that can still be merged. */
export function liveSplitAt(tree: ProofTree, node: ProofNode): ProofNode | undefined {
  if (node.kind === 'split' && isLive(tree, node)) return node;
  const above = splitAbove(tree, node);
  return above && liveSplitAt(tree, above);
}

/** Where work goes on after `node`. */
export function nextPlace(tree: ProofTree, node: ProofNode): ProofNode {
  const tip = tipOf(tree, node.branch);
  if (tip.kind !== 'split' && isLive(tree, tip)) return tip;
  const split = liveSplitAt(tree, tip);
  return split ? nextPlace(tree, openCases(tree, split)[0]) : tipOf(tree, 0);
}

/** The marks on unknown cells and the new links that all of `outcomes` have. */
export function sharedChanges(before: TentsState, outcomes: readonly TentsState[]): TentsMove {
  const has = ({ links }: TentsState, { tree, tent }: Link): boolean =>
    links.some((link) => sameCell(link.tree, tree) && sameCell(link.tent, tent));
  const marks: TentsMove['marks'] = [];
  outcomes[0].grid.forEach((letters, row) => {
    [...letters].forEach((to, column) => {
      if (before.grid[row][column] !== 'X' || (to !== 'T' && to !== 'G')) return;
      if (outcomes.every(({ grid }) => grid[row][column] === to))
        marks.push({ cell: [row, column], to });
    });
  });
  const links = outcomes[0].links.filter(
    (link) => !has(before, link) && outcomes.every((outcome) => has(outcome, link)),
  );
  return { marks, links };
}

/** The nodes in reading order, with each case under its split. */
export function outline(
  tree: ProofTree,
  branch = 0,
  depth = 0,
): { node: ProofNode; depth: number }[] {
  return tree
    .filter((node) => node.branch === branch)
    .flatMap((node) => [
      { node, depth },
      ...casesUnder(tree, node).flatMap(({ id }) => outline(tree, id, depth + 1)),
    ]);
}
