import type { ReactElement } from 'react';
import type { Cell } from '../../engine/cell.ts';

/** Numbers the cells that notes are pinned to, by the notes' order. */
export function NotePins({ cells }: { cells: readonly (Cell | undefined)[] }): ReactElement[] {
  return cells.flatMap((cell, index) =>
    cell ? (
      <g
        key={index}
        className="note-pin"
        transform={`translate(${cell[1] + 0.8} ${cell[0] + 0.2}) scale(.02)`}
      >
        <circle r="11" />
        <text>{index + 1}</text>
      </g>
    ) : (
      []
    ),
  );
}
