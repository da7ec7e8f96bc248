import { describeCell, type Cell } from '../../../kit/cell.ts';
import type { Link, TentsMove } from '../types.ts';
import { isBeside, type Fault, type ProofBoard } from './proof-board.ts';

/** Says why a change does not follow, or gives `null` if it does. */
export type Objection<Subject> = (board: ProofBoard, subject: Subject) => string | null;

/** The changes that a rule can make, each with its test. */
export interface ChangeTests {
  grass?: Objection<Cell>;
  tent?: Objection<Cell>;
  link?: Objection<Link>;
}

/** The first change of `move` that cannot be made or that fails its test. */
export function faultInChanges(
  board: ProofBoard,
  { marks, links, unlinks }: TentsMove,
  tests: ChangeTests,
): Fault | null {
  if (unlinks?.length) return { reason: 'A proof never takes a link away.', cell: unlinks[0].tree };
  for (const { cell, to } of marks) {
    if (to !== 'T' && to !== 'G') return { reason: 'A proof only places tents and grass.', cell };
    const test = to === 'T' ? tests.tent : tests.grass;
    const reason =
      board.whyNotFree(cell, 'X') ??
      (test ? test(board, cell) : `This rule places no ${to === 'T' ? 'tents' : 'grass'}.`);
    if (reason) return { reason, cell };
  }
  for (const link of links) {
    const reason = tests.link
      ? (whyNoLink(board, link) ?? tests.link(board, link))
      : 'This rule makes no links.';
    if (reason) return { reason, cell: link.tree };
  }
  return null;
}

function whyNoLink(board: ProofBoard, { tree, tent }: Link): string | null {
  const apart = `The tent at ${describeCell(tent)} is not beside the tree at ${describeCell(tree)}.`;
  return (
    board.whyNotFree(tree, 'R') ??
    board.whyNotFree(tent, 'T') ??
    (isBeside(tree, tent) ? null : apart)
  );
}
