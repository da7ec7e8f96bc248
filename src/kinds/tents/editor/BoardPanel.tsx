import type { ReactElement } from 'react';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { SizeFields } from '../../../kit/ui/controls/NumberInput.tsx';
import { BoardTurns, turnActions } from '../../../kit/ui/editor/BoardTurns.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import { largestSide } from '../level.ts';
import { cleared, resized, turned } from './board-edits.ts';
import type { TentsEditorProps } from './state.ts';

export function BoardPanel({ level, commit }: TentsEditorProps): ReactElement {
  const [height, width] = [level.grid.length, level.grid[0].length];
  useActions([
    ...turnActions((turn, label) => commit(label, turned(level, turn))),
    {
      id: 'board.clear',
      label: 'Clear board',
      run: () => commit('Clear board', cleared(level)),
      menu: 'Level',
      section: 2,
    },
  ]);
  return (
    <ToolPanel label={`${width} × ${height}`} id="board.settings" title="Board">
      <SizeFields
        width={width}
        height={height}
        largest={largestSide}
        onResize={(...size) => commit('Resize board', resized(level, ...size))}
      />
      <div className="button-row">
        <BoardTurns />
      </div>
    </ToolPanel>
  );
}
