import { Move, Scissors, SquareDashed } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useActions, type Action } from '../../../kit/ui/actions/action.ts';
import { newSeed } from '../../../kit/ui/controls/SeedInput.tsx';
import { useShaping } from '../../../kit/ui/editor/shaping.ts';
import { ToolBar, ToolMenu, type Tool } from '../../../kit/ui/editor/ToolBar.tsx';
import { AutoCutPanel } from './AutoCutPanel.tsx';
import { loosened } from './board-edits.ts';
import { BoardPanel } from './BoardPanel.tsx';
import { useFitSettings, type FitEditorProps, type Knife, type ToolName } from './state.ts';

export const knives: { name: Knife; label: string; key: string; advice: string }[] = [
  {
    name: 'paint',
    label: 'Paint',
    key: 'B',
    advice: 'Drag from a piece to grow it, or from any empty place for a new one.',
  },
  {
    name: 'split',
    label: 'Split',
    key: 'K',
    advice: 'Drag over cells to cut them out as a new piece.',
  },
  { name: 'merge', label: 'Merge', key: 'J', advice: 'Drag across pieces to join them.' },
  {
    name: 'give',
    label: 'Give',
    key: 'G',
    advice: 'Click a piece to have it start on the board, or to take it back.',
  },
  {
    name: 'erase',
    label: 'Erase',
    key: 'E',
    advice: 'Sweep over cells or loose pieces to remove them.',
  },
];

const tools: Tool<ToolName>[] = [
  {
    name: 'outline',
    label: 'Outline',
    key: '1',
    icon: <SquareDashed size={15} aria-hidden />,
    advice: 'Drag over cells to take them out of the board, or over holes to fill them.',
  },
  { name: 'cut', label: 'Cut', key: '2', icon: <Scissors size={15} aria-hidden />, advice: '' },
  {
    name: 'arrange',
    label: 'Arrange',
    key: '3',
    icon: <Move size={15} aria-hidden />,
    advice: 'Drag each piece to where it starts. Hold Alt to drag without snapping.',
  },
];

export function FitToolBar(props: FitEditorProps): ReactElement {
  const { level, commit, rework } = props;
  const { tool, knife, showsSolution, showsShapes } = useFitSettings();
  function scramble(): void {
    useFitSettings.setState({ tool: 'arrange' });
    void rework('Scramble', 'scramble', { seed: newSeed() });
  }
  useActions([
    ...knives.map(({ name, label, key }): Action => ({
      id: `knife.${name}`,
      label: `Cut tool: ${label.toLowerCase()}`,
      menu: 'Tools',
      section: 2,
      keys: [key],
      checked: tool === 'cut' && knife === name,
      run() {
        useShaping.setState({ tool: null });
        useFitSettings.setState({ tool: 'cut', knife: name });
      },
    })),
    {
      id: 'fit.scramble',
      label: 'Scramble',
      menu: 'Level',
      section: 3,
      keys: ['S'],
      run: scramble,
    },
    {
      id: 'fit.loosen',
      label: 'Take every piece off the board',
      menu: 'Level',
      section: 2,
      run: () => commit('Loosen pieces', loosened(level)),
    },
    {
      id: 'board.clear',
      label: 'Remove every piece',
      menu: 'Level',
      section: 2,
      run: () => commit('Remove every piece', { ...level, pieces: [] }),
    },
  ]);
  const inView = { menu: 'View', section: 5 } as const;
  const showActions: Action[] = [
    {
      id: 'show.solution',
      label: 'Show the solution while arranging',
      checked: showsSolution,
      run: () => useFitSettings.setState({ showsSolution: !showsSolution }),
      ...inView,
    },
    {
      id: 'show.shapes',
      label: 'Show the palette of loose pieces',
      checked: showsShapes,
      run: () => useFitSettings.setState({ tool: 'cut', showsShapes: !showsShapes }),
      ...inView,
    },
  ];
  return (
    <ToolBar
      tools={tools}
      chosen={tool}
      advice={tool === 'cut' ? knives.find(({ name }) => name === knife)?.advice : undefined}
      onChoose={(name) => useFitSettings.setState({ tool: name })}
    >
      <BoardPanel {...props} />
      <AutoCutPanel {...props} />
      <Button className="tool" isDisabled={level.pieces.length === 0} onPress={scramble}>
        Scramble
      </Button>
      <ToolMenu label="Show" actions={showActions} />
    </ToolBar>
  );
}
