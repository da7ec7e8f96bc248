/** T-spins, as solution-finder judges them. */
import type { Matrix } from './matrix.ts';
import type { Block } from './pieces.ts';

export type Spin = 'mini' | 'regular';
/** How a piece last moved, if that was a turn. A far one used the last kick, out of a flat state. */
export type Turned = 'near' | 'far' | null;

/** Clockwise from the top left, so that the two beside the T's point start at its rotation. */
const corners = [
  [0, 0],
  [0, 2],
  [2, 2],
  [2, 0],
];

export function turnedBy(before: Block, after: Block): Turned {
  if (before.rotation === after.rotation) return null;
  const isLastKick = Math.abs(after.row - before.row) === 2 && after.column !== before.column;
  return isLastKick && before.rotation % 2 === 0 && after.rotation % 2 === 1 ? 'far' : 'near';
}

/** For a block as it locks, before any row is cleared. The walls and the floor count as filled. */
export function spinOf(
  matrix: Matrix,
  { piece, rotation, row, column }: Block,
  turned: Turned,
): Spin | null {
  if (piece !== 'T' || !turned) return null;
  const filled = corners.map(
    ([down, across]) => row + down >= 0 && matrix[row + down]?.[column + across] !== '_',
  );
  if (filled.filter(Boolean).length < 3) return null;
  return turned === 'far' || (filled[rotation] && filled[(rotation + 1) % 4]) ? 'regular' : 'mini';
}

/** Such as "T-spin double" or "mini T-spin single". */
export function spinName({ mini, lines }: { mini?: boolean; lines: number }): string {
  return `${mini ? 'mini ' : ''}T-spin${['', ' single', ' double', ' triple'][lines]}`;
}

/** The name of the spin that the last piece made, if it made one. */
export function lastSpinOf({
  last,
}: {
  last: { spin: Spin | null; lines: number };
}): string | undefined {
  return last.spin ? spinName({ mini: last.spin === 'mini', lines: last.lines }) : undefined;
}
