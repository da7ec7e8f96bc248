import type { Link, TentsMove, TentsStep } from '../../types.ts';

const marking =
  (to: 'T' | 'G') =>
  (row: number, column: number): TentsMove => ({ marks: [{ cell: [row, column], to }], links: [] });

export const tent = marking('T');
export const grass = marking('G');

export function link(treeRow: number, treeColumn: number, row: number, column: number): Link {
  return { tree: [treeRow, treeColumn], tent: [row, column] };
}

export function linking(...links: Link[]): TentsMove {
  return { marks: [], links };
}

/** A step with nothing but what a proof rests on. */
export function stepOf(rule: string, move: TentsMove, rest: Partial<TentsStep> = {}): TentsStep {
  const wording = { name: rule, text: '', choices: 1, cells: [], because: [] };
  return { ...wording, rule: `TREE-${rule}`, move, rows: [], columns: [], ...rest };
}
