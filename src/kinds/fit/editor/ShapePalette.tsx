import type { PointerEvent, ReactElement } from 'react';
import { Toolbar } from 'react-aria-components';
import { PieceShape } from '../play/PieceShape.tsx';
import { TurnButtons } from './ToolOptions.tsx';

const shapes = {
  tetromino: {
    I: '####',
    O: '##/##',
    T: '###/.#.',
    S: '.##/##.',
    Z: '##./.##',
    J: '#../###',
    L: '..#/###',
  },
  pentomino: {
    F: '.##/##./.#.',
    I: '#####',
    L: '####/#...',
    N: '##../.###',
    P: '##/##/#.',
    T: '###/.#./.#.',
    U: '#.#/###',
    V: '#../#../###',
    W: '#../##./.##',
    X: '.#./###/.#.',
    Y: '.#../####',
    Z: '##./.#./.##',
  },
};

interface ShapePaletteProps {
  onGrab(shape: string[], event: PointerEvent): void;
  onAdd(shape: string[]): void;
}

export function ShapePalette({ onGrab, onAdd }: ShapePaletteProps): ReactElement {
  return (
    <Toolbar className="shape-palette" aria-label="Shapes">
      {Object.entries(shapes).flatMap(([family, members]) =>
        Object.entries(members).map(([name, rows]) => {
          const shape = rows.split('/');
          return (
            <button
              key={`${name} ${family}`}
              aria-label={`${name} ${family}`}
              title={`${name} ${family}`}
              onPointerDown={(event) => event.button === 0 && onGrab(shape, event)}
              // A pointer's click is handled where it is told from a drag.
              onClick={({ detail }) => detail === 0 && onAdd(shape)}
            >
              <svg width={shape[0].length * 6 + 2} height={shape.length * 6 + 2} aria-hidden>
                <g transform="translate(1 1) scale(6)">
                  <PieceShape id={name} shape={rows} row={0} column={0} />
                </g>
              </svg>
            </button>
          );
        }),
      )}
      <TurnButtons canMirror />
    </Toolbar>
  );
}
