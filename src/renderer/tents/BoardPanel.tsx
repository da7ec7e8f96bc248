import { FlipHorizontal2, FlipVertical2, RotateCcw, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { largestSide } from '../../engine/tents/level.ts';
import { useActions } from '../actions/action.ts';
import { SizeFields } from '../editor/SizeFields.tsx';
import { ToolPanel } from '../editor/ToolBar.tsx';
import { IconButton } from '../ui/Button.tsx';
import { cleared, resized, turned, type Turn } from './board-edits.ts';
import type { TentsEditorProps } from './props.ts';

const turns: [Turn, label: string, keys: string, LucideIcon][] = [
  ['anticlockwise', 'Rotate anticlockwise', 'Shift+R', RotateCcw],
  ['clockwise', 'Rotate clockwise', 'R', RotateCw],
  ['left-right', 'Mirror left to right', 'M', FlipHorizontal2],
  ['top-bottom', 'Mirror top to bottom', 'Shift+M', FlipVertical2],
];

export function BoardPanel({ level, commit }: TentsEditorProps): ReactElement {
  const [height, width] = [level.grid.length, level.grid[0].length];
  const inMenu = { menu: 'Level', section: 2 } as const;
  useActions([
    ...turns.map(([turn, label, keys]) => ({
      id: `board.${turn}`,
      label,
      keys: [keys],
      run: () => commit(label, turned(level, turn)),
      ...inMenu,
    })),
    {
      id: 'board.clear',
      label: 'Clear board',
      run: () => commit('Clear board', cleared(level)),
      ...inMenu,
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
        {turns.map(([turn, label, , icon]) => (
          <IconButton
            key={turn}
            icon={icon}
            label={label}
            action={`board.${turn}`}
            isFramed
            onPress={() => commit(label, turned(level, turn))}
          />
        ))}
      </div>
    </ToolPanel>
  );
}
