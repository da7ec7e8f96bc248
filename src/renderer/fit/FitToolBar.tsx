import { Move, Scissors, SquareDashed } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { defaultScreen, largestSide, type FitLevel } from '../../engine/fit/level.ts';
import { useActions, type Action } from '../actions/action.ts';
import { ToolBar, ToolMenu, ToolPanel, type Tool } from '../editor/ToolBar.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { loosened, resized } from './cutting.ts';
import type { FitEditorProps } from './props.ts';
import { useFitSettings, type Knife, type ToolName } from './settings.ts';

export const knives: { name: Knife; label: string; key: string; advice: string }[] = [
  {
    name: 'paint',
    label: 'Paint',
    key: 'B',
    advice:
      'Drag from a piece to grow it, or from an empty cell for a new one, also beside the board.',
  },
  {
    name: 'split',
    label: 'Split',
    key: 'K',
    advice: 'Drag over cells to cut them out as a new piece.',
  },
  { name: 'merge', label: 'Merge', key: 'J', advice: 'Drag across pieces to join them.' },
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
    advice:
      'Drag each piece to where it lies when the level opens. Hold Alt to drag without snapping.',
  },
];

const newSeed = (): number => 1 + Math.floor(Math.random() * 9999);

export function FitToolBar(props: FitEditorProps): ReactElement {
  const { level, commit, rework } = props;
  const { tool, knife, showsSolution, showsShapes } = useFitSettings();
  function scramble(): void {
    useFitSettings.setState({ tool: 'arrange' });
    void rework('Scramble', 'scramble', { seed: String(newSeed()) });
  }
  useActions([
    ...knives.map(({ name, label, key }): Action => ({
      id: `knife.${name}`,
      label: `Cut tool: ${label.toLowerCase()}`,
      menu: 'Tools',
      section: 2,
      keys: [key],
      checked: tool === 'cut' && knife === name,
      run: () => useFitSettings.setState({ tool: 'cut', knife: name }),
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

const turnings = [
  ['none', 'Neither'],
  ['rotate', 'Turn'],
  ['flip', 'Turn and flip'],
] as const;

function BoardPanel({ level, commit }: FitEditorProps): ReactElement {
  const { rows, cols, screen = defaultScreen, leastKept = 0, turning = 'none' } = level;
  const side = { min: 1, max: largestSide };
  const set = (label: string, fields: Partial<FitLevel>): void =>
    commit(label, { ...level, ...fields });
  return (
    <ToolPanel id="board.settings" label={`${cols} × ${rows}`} title="Board">
      <div className="field-row">
        <NumberInput
          label="Width"
          value={cols}
          onChange={(width) => commit('Resize board', resized(level, width, rows))}
          {...side}
        />
        <NumberInput
          label="Height"
          value={rows}
          onChange={(height) => commit('Resize board', resized(level, cols, height))}
          {...side}
        />
      </div>
      <div className="field">
        <label aria-hidden>The player may turn or flip pieces</label>
        <Segmented
          label="Turning"
          value={turning}
          options={turnings}
          onChange={(chosen) => set('Set turning', { turning: chosen })}
        />
      </div>
      <div className="field-row">
        {(['width', 'height'] as const).map((extent) => (
          <NumberInput
            key={extent}
            label={extent === 'width' ? 'Screen across' : 'Screen down'}
            value={screen[extent]}
            min={1}
            max={9999}
            onChange={(value) => set('Set screen', { screen: { ...screen, [extent]: value } })}
          />
        ))}
      </div>
      <NumberInput
        label="Warn when kept is below (%)"
        value={Math.round(leastKept * 100)}
        min={0}
        max={100}
        onChange={(percent) => set('Set least kept', { leastKept: percent / 100 })}
      />
    </ToolPanel>
  );
}

function AutoCutPanel({ rework }: FitEditorProps): ReactElement {
  const { smallest, largest } = useFitSettings((settings) => settings.autoCut);
  const [seed, setSeed] = useState(newSeed);
  const setSizes = (low: number, high: number): void =>
    useFitSettings.setState({ autoCut: { smallest: low, largest: high } });
  const cut = (used: number): void => {
    setSeed(used);
    void rework('Auto-cut', 'auto-cut', { smallest, largest, seed: String(used) });
  };
  const cutAfresh = (): void => cut(newSeed());
  useActions([
    {
      id: 'fit.cut',
      label: 'Auto-cut with a new seed',
      menu: 'Level',
      section: 3,
      keys: ['A'],
      run: cutAfresh,
    },
  ]);
  const cells = { min: 1, max: 64 };
  return (
    <ToolPanel id="fit.cutting" label="Auto-cut" title="Cutting">
      <div className="field-row">
        <NumberInput
          label="Fewest cells"
          value={smallest}
          onChange={(low) => setSizes(low, Math.max(low, largest))}
          {...cells}
        />
        <NumberInput
          label="Most cells"
          value={largest}
          onChange={(high) => setSizes(Math.min(high, smallest), high)}
          {...cells}
        />
      </div>
      <NumberInput label="Seed" value={seed} min={0} max={999_999} onChange={setSeed} />
      <div className="button-row">
        <Button className="button primary" onPress={() => cut(seed)}>
          Cut
        </Button>
        <Button className="button" onPress={cutAfresh}>
          Try another seed
        </Button>
      </div>
    </ToolPanel>
  );
}
