import type { ReactElement, ReactNode } from 'react';
import { pinned } from './places.ts';

export function Sentence({ text }: { text: string }): ReactNode[] {
  return pinned(text).parts.map((part, index) =>
    typeof part === 'string' ? (
      part
    ) : (
      <b key={index} className="place-chip">
        {part.letter}
      </b>
    ),
  );
}

/** The sentence's places, in cell units. A cell's pin sits in its corner, clear of any clue. A line's sits on the board's edge, where the line begins. */
export function Pins({ text }: { text: string }): ReactElement[] {
  return pinned(text).pins.map(({ letter, row, column }) => {
    const along = (own?: number, other?: number): number =>
      own === undefined ? 0.05 : own + (other === undefined ? 0.5 : 0.18);
    return (
      <g
        key={letter}
        className="place-pin"
        transform={`translate(${along(column, row)} ${along(row, column)}) scale(.016)`}
      >
        <circle r="15" />
        <text>{letter}</text>
      </g>
    );
  });
}
