import {
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { clamped } from '../../kit/collections.ts';

export interface Bar {
  /** From 0 to 1. */
  height: number;
  /** A class that colours it. */
  tone: string;
  isFlagged?: boolean;
}

interface BarStripProps {
  label: string;
  bars: readonly Bar[];
  /** -1 for none. */
  selected: number;
  describe(index: number): string;
  onSelect(index: number): void;
}

const mostBars = 160;

/** A bar chart that is also a slider. Where bars would be too thin, one stands for several. */
export function BarStrip({
  label,
  bars,
  selected,
  describe,
  onSelect,
}: BarStripProps): ReactElement {
  const [hovered, setHovered] = useState(-1);
  const group = Math.max(1, Math.ceil(bars.length / mostBars));
  const drawn = Array.from({ length: Math.ceil(bars.length / group) }, (_, index) =>
    merged(bars.slice(index * group, (index + 1) * group)),
  );
  const nearest = (index: number): number => clamped(index, 0, bars.length - 1);

  function indexAt({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return nearest(Math.floor(((clientX - left) / width) * bars.length));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const index = {
      ArrowLeft: selected - 1,
      ArrowRight: selected + 1,
      PageUp: selected - 10,
      PageDown: selected + 10,
      Home: 0,
      End: bars.length,
    }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    onSelect(nearest(index));
  }

  if (bars.length === 0) return <div className="bar-strip" />;
  return (
    <div
      className="bar-strip"
      style={{ '--bars': drawn.length } as CSSProperties}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={bars.length}
      aria-valuenow={selected + 1}
      aria-valuetext={selected < 0 ? 'None' : describe(selected)}
      title={hovered >= 0 && hovered < bars.length ? describe(hovered) : undefined}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        onSelect(indexAt(event));
      }}
      onPointerMove={(event) => {
        const index = indexAt(event);
        setHovered(index);
        const isScrubbing = event.currentTarget.hasPointerCapture(event.pointerId);
        if (isScrubbing && index !== selected) onSelect(index);
      }}
    >
      {drawn.map(({ height, tone, isFlagged }, index) => (
        <span
          key={index}
          className={`bar ${tone}`}
          data-selected={(selected >= 0 && Math.floor(selected / group) === index) || undefined}
          data-flagged={isFlagged || undefined}
          style={{ height: `${height * 100}%` }}
        />
      ))}
    </div>
  );
}

function merged(bars: readonly Bar[]): Bar {
  const tallest = bars.reduce((a, b) => (b.height > a.height ? b : a));
  return { ...tallest, isFlagged: bars.some(({ isFlagged }) => isFlagged) };
}
