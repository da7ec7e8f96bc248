import type { ReactElement } from 'react';
import type { Cell } from '../../../../kit/cell.ts';
import { squaresPath } from '../../../../kit/ui/board/cells.ts';
import type { ProofNode } from '../../proof/tester-proof-tree.ts';
import type { TentsMove } from '../../types.ts';

export function cellsOfMove({ marks, links }: TentsMove): Cell[] {
  return [...marks.map(({ cell }) => cell), ...links.flatMap(({ tree, tent }) => [tree, tent])];
}

export function Marks({ look, cells }: { look: string; cells: Cell[] }): ReactElement | null {
  return cells.length > 0 ? <path className={look} d={squaresPath(cells)} /> : null;
}

/** Shows what a node changed, or what it is about. */
export function NodeMarks({ node }: { node: ProofNode }): ReactElement {
  const cells = node.move ? cellsOfMove(node.move) : (node.about ?? []);
  return <Marks look={node.kind === 'contradiction' ? 'play-fault' : 'play-look'} cells={cells} />;
}
