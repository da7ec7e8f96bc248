import {
  CaretsToAxisDashedVertical,
  CaretsToAxisDashedHorizontal,
  RotateCcw,
  RotateCw,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { TurnName } from '../../../kit/grid.ts';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { IconButton } from '../../../kit/ui/controls/Button.tsx';
import { SizeFields } from '../../../kit/ui/controls/NumberInput.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import { largestSide } from '../level.ts';
import { cleared, resized, turned } from './board-edits.ts';
import type { TentsEditorProps } from './state.ts';

const turns: [TurnName, label: string, keys: string, LucideIcon][] = [
  ['anticlockwise', 'Rotate anticlockwise', 'Shift+R', RotateCcw],
  ['clockwise', 'Rotate clockwise', 'R', RotateCw],
  ['left-right', 'Mirror left to right', 'M', CaretsToAxisDashedVertical],
  ['top-bottom', 'Mirror top to bottom', 'Shift+M', CaretsToAxisDashedHorizontal],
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
