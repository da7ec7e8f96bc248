import { memo, type ReactElement } from 'react';
import type { Cell } from '../../../kit/cell.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { Hatching } from '../../../kit/ui/editor/Hatching.tsx';
import { longestQueue, matrixOf } from '../level.ts';
import { matrixHeight } from '../pieces.ts';
import { Blocks } from '../play/Blocks.tsx';
import { slot, slotCorner } from '../play/layout.ts';
import { StackBoard } from '../play/StackBoard.tsx';
import { useShownStack, useStackSettings } from './state.ts';

/** The whole level, with its solution numbered and its findings marked. */
export function EditorBoard({ savedTop }: { savedTop: number }): ReactElement {
  const { level: shown, answer, findings } = useShownStack();
  const top = Math.min(savedTop, matrixHeight - shown.field.length);
  const showsSolution = useStackSettings((settings) => settings.showsSolution);
  const placements = answer && showsSolution ? answer.analysis.walk : [];
  const faulty = findings.flatMap(({ severity, cells }) => (severity === 'info' ? [] : cells));
  const isDrawn = ([row]: Cell): boolean => row >= top;
  const end = slotCorner(top, shown.queue.length);
  return (
    <>
      <StackBoard
        matrix={matrixOf(shown.field)}
        top={top}
        queue={shown.queue}
        held={shown.held ?? (shown.hold ? null : undefined)}
      >
        {placements.map(({ piece, startCells: cells }, index) => (
          <Numbered key={index} number={index + 1} letter={piece} cells={cells} top={top} />
        ))}
        <Hatching tone="in-well" d={squaresPath(faulty.filter(isDrawn))} />
      </StackBoard>
      {shown.queue.length < longestQueue && (
        <g className="queue-end" transform={`translate(${end.x} ${end.y})`}>
          <rect x=".06" y=".06" width={slot.width - 0.12} height={slot.height - 0.12} rx=".2" />
          <path d={`M${slot.width / 2 - 0.2} ${slot.height / 2}h.4m-.2 -.2v.4`} />
        </g>
      )}
    </>
  );
}

interface NumberedProps {
  number: number;
  letter: string;
  cells: Cell[];
  top: number;
}

const Numbered = memo(function Numbered({ number, letter, top, ...props }: NumberedProps) {
  const cells = props.cells.filter(([row]) => row >= top);
  return (
    <g className={`placement stack-${letter}`}>
      <Blocks className="ghost" letter={letter} cells={cells} />
      {cells.map(([row, column]) => (
        <text
          key={`${row},${column}`}
          transform={`translate(${column + 0.5} ${row + 0.5}) scale(.02)`}
        >
          {number}
        </text>
      ))}
    </g>
  );
});
