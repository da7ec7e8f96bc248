import { useMemo, type ReactElement } from 'react';
import { locksOf } from '../../design/locks.ts';
import type { Bounds } from '../board/pointer.ts';
import { lockablesOf, shownOf, type Canvas } from './canvas.ts';
import { useShown } from './editor-view.ts';
import { selectionOf, turnsOf, useShaping } from './shaping.ts';

const boxOf = ({ x, y, width, height }: Bounds): string =>
  `M${x + 0.05} ${y + 0.05}h${width - 0.1}v${height - 0.1}h${0.1 - width}z`;
const padlockOf = ({ x, y, width }: Bounds): string =>
  `M${x + width - 0.27} ${y + 0.17}h.2v.14h-.2zm.05 0v-.04a.05 .05 0 0 1 .1 0v.04`;

/** What is locked, the axes of symmetric drawing, and the selection. */
export function ShapingOverlay({ canvas }: { canvas: Canvas }): ReactElement {
  const { level } = useShown();
  const { tool, span, conflict, symmetry } = useShaping();
  const [locked, conflicting] = useMemo(() => {
    const lists = [locksOf(level), conflict].map((locks) => new Set(locks));
    const places = lists.some(({ size }) => size > 0) ? lockablesOf(canvas, level) : [];
    return lists.map((locks) => places.filter(({ lock }) => locks.has(lock)).map((it) => it.area));
  }, [canvas, level, conflict]);
  const selection = tool && selectionOf({ span });
  return (
    <g className="shaping">
      {tool === 'lock' && <path className="locked-area" d={locked.map(boxOf).join('')} />}
      <path className="padlocks" data-count={locked.length} d={locked.map(padlockOf).join('')} />
      <path className="finding-mark error" d={conflicting.map(boxOf).join('')} />
      {turnsOf(canvas, symmetry).length > 0 && <Axes canvas={canvas} />}
      {selection && (
        <rect
          className="selection"
          x={selection.left}
          y={selection.top}
          width={selection.width}
          height={selection.height}
        />
      )}
    </g>
  );
}

function Axes({ canvas }: { canvas: Canvas }): ReactElement {
  const turns = turnsOf(
    canvas,
    useShaping((state) => state.symmetry),
  );
  const { top, width, height } = shownOf(canvas, useShown().level);
  const [x, y] = [width / 2, top + height / 2];
  const lines = [
    turns.includes(4) ? `M${x} ${top}v${height}` : '',
    turns.includes(6) ? `M0 ${y}h${width}` : '',
    turns.length === 1 && turns[0] === 2
      ? `M${x - 0.3} ${y}a.3 .3 0 1 0 .6 0a.3 .3 0 1 0 -.6 0`
      : '',
  ];
  return <path className="axis" d={lines.join('')} />;
}
