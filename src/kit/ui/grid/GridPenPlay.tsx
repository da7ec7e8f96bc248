import { useMemo, type ReactElement } from 'react';
import { boardOf, valuesIn } from '../../rules/board.ts';
import type { Board, ValueAt } from '../../rules/definition.ts';
import { frameOf } from '../../rules/draw.ts';
import type { GridState } from '../../rules/moves.ts';
import { PenPlay } from '../art/PenPlay.tsx';
import { GridBoard } from './GridBoard.tsx';
import type { GridPlayProps } from './GridPlay.tsx';

/** A grid kind's board, played with the kind's own pens. */
export function GridPenPlay(props: GridPlayProps): ReactElement {
  const [{ definition }, { level, state }] = [props.kind, props];
  const board = useMemo(() => boardOf(definition, level), [definition, level]);
  const { left, top, width, height } = frameOf(board);
  return (
    <PenPlay
      {...props}
      controls={definition}
      seen={(): [Board, ValueAt] => [board, valuesIn(state.rows)]}
      size={{ width: board.width, height: board.height }}
      bounds={{ x: left, y: top, width, height }}
      draw={(shown) => (
        <GridBoard {...{ definition, level, ...(shown as GridState) }} showsBlanks />
      )}
    />
  );
}
