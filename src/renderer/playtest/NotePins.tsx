import type { ReactElement } from 'react';
import type { Cell } from '../../kit/cell.ts';

interface NotePinsProps {
  cells: readonly (Cell | undefined)[];
  /** The number of the first note. */
  first?: number;
}

/** Numbers the cells that notes are pinned to, by the notes' order. */
export function NotePins({ cells, first = 1 }: NotePinsProps): ReactElement[] {
  return cells.flatMap((cell, index) =>
    cell ? (
      <g
        key={index}
        className="note-pin"
        transform={`translate(${cell[1] + 0.8} ${cell[0] + 0.2}) scale(.02)`}
      >
        <circle r="11" />
        <text>{first + index}</text>
      </g>
    ) : (
      []
    ),
  );
}
