import type { ReactElement } from 'react';
import type { Session } from '../../kinds/stack/interpreter/session.ts';
import { cellsOf, matrixHeight, matrixWidth } from '../../kinds/stack/pieces.ts';
import { Blocks } from '../../kinds/stack/play/Blocks.tsx';
import { Matrix } from '../../kinds/stack/play/StackBoard.tsx';
import { capitalised } from '../../kit/words.ts';

export function SessionBoard({ session }: { session: Session }): ReactElement {
  const { matrix, active, score, lines, screen } = session.view();
  const facts = {
    Score: score,
    Lines: lines,
    Screen: session.hasQuit ? 'Quit' : screen === 'over' ? 'Game over' : capitalised(screen),
  };
  return (
    <div className="protocol-board">
      <svg
        role="img"
        aria-label="The matrix"
        viewBox={`-.15 -.15 ${matrixWidth + 0.3} ${matrixHeight + 0.3}`}
      >
        <Matrix matrix={matrix} top={0}>
          {active && <Blocks className="active" letter={active.piece} cells={cellsOf(active)} />}
        </Matrix>
      </svg>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt className="heading">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
