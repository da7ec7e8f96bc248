import { Eraser, ListOrdered, Paintbrush, Puzzle } from 'lucide-react';
import type { ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import { mostLines, type StackLevel } from '../../engine/stack/level.ts';
import { counted } from '../../engine/words.ts';
import { useActions, type Action } from '../actions/action.ts';
import { ToolBar, ToolMenu, ToolPanel, type Tool } from '../editor/ToolBar.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { lowered, mirrored, raised } from './board-edits.ts';
import type { StackEditorProps } from './props.ts';
import { QueueExplorer } from './QueueExplorer.tsx';
import { useStackSettings, type ToolName } from './settings.ts';

const tools: Tool<ToolName>[] = [
  {
    name: 'paint',
    label: 'Paint',
    key: '1',
    icon: <Paintbrush size={15} aria-hidden />,
    advice: 'Sweep to fill cells. Drag a piece from below to the field or the queue; R turns it.',
  },
  {
    name: 'piece',
    label: 'Piece',
    key: '2',
    icon: <Puzzle size={15} aria-hidden />,
    advice: 'Click to place a piece, or to turn one. Drag it to move it, to the queue, or away.',
  },
  {
    name: 'queue',
    label: 'Queue',
    key: '3',
    icon: <ListOrdered size={15} aria-hidden />,
    advice: 'Click the pieces below, or type their letters on the board. Drag to reorder.',
  },
  {
    name: 'erase',
    label: 'Erase',
    key: 'E',
    icon: <Eraser size={15} aria-hidden />,
    advice:
      'Sweep over cells, or click a piece in the queue. The right button does this with any tool.',
  },
];

export function StackToolBar(props: StackEditorProps): ReactElement {
  const { level, commit } = props;
  const { tool, showsSolution } = useStackSettings();
  const toggleHold = (): void => commit('Switch hold', { ...level, hold: !level.hold });
  useActions([
    {
      id: 'stack.hold',
      label: 'Allow hold',
      menu: 'Level',
      section: 3,
      keys: ['H'],
      checked: level.hold,
      run: toggleHold,
    },
  ]);
  const editing = (
    id: string,
    label: string,
    edit: (old: StackLevel) => StackLevel,
    key?: string,
  ): Action => ({
    id: `board.${id}`,
    label,
    menu: 'Level',
    section: 2,
    keys: key === undefined ? undefined : [key],
    run: () => commit(label, edit(level)),
  });
  const boardActions: Action[] = [
    editing('mirror', 'Mirror left to right', mirrored, 'M'),
    editing('raise', 'Raise the field by a row', raised),
    editing('lower', 'Remove the bottom row', lowered),
    editing('clear', 'Clear the field', (old) => ({ ...old, field: [] })),
    editing('unqueue', 'Clear the queue', (old) => ({ ...old, queue: '' })),
    {
      id: 'show.solution',
      label: 'Show the solution',
      menu: 'View',
      section: 5,
      checked: showsSolution,
      run: () => useStackSettings.setState({ showsSolution: !showsSolution }),
    },
  ];
  return (
    <ToolBar
      tools={tools}
      chosen={tool}
      onChoose={(name) => useStackSettings.setState({ tool: name })}
    >
      <ToggleButton className="tool" isSelected={level.hold} onChange={toggleHold}>
        Hold {level.hold ? 'on' : 'off'}
      </ToggleButton>
      <GoalPanel {...props} />
      <QueueExplorer {...props} />
      <ToolMenu label="Board" actions={boardActions} />
    </ToolBar>
  );
}

const goalOptions = [
  ['clear', 'All clear'],
  ['exact', 'All, in N'],
  ['lines', 'N lines'],
] as const;

function GoalPanel({ level, commit }: StackEditorProps): ReactElement {
  const { type, lines } = level.goal;
  const sort = type === 'clear' && lines !== undefined ? 'exact' : type;
  function setGoal(chosen: typeof sort, count = lines ?? Math.max(1, level.field.length)): void {
    const goal: StackLevel['goal'] =
      chosen === 'lines'
        ? { ...level.goal, type: 'lines', lines: count }
        : { ...level.goal, type: 'clear', lines: chosen === 'exact' ? count : undefined };
    commit('Set goal', { ...level, goal });
  }
  const amount = counted(lines ?? 0, 'line');
  const [label, meaning] = {
    clear: ['All clear', 'Empty the matrix, in any number of lines.'],
    exact: [`All in ${amount}`, `Empty the matrix by clearing exactly ${amount}.`],
    lines: [`Clear ${amount}`, `Clear at least ${amount}. Blocks may be left.`],
  }[sort];
  return (
    <ToolPanel id="stack.goal" label={label} title="Goal">
      <Segmented<typeof sort> label="Goal" value={sort} options={goalOptions} onChange={setGoal} />
      {lines !== undefined && (
        <NumberInput
          label="Lines"
          value={lines}
          min={1}
          max={mostLines}
          onChange={(count) => setGoal(sort, count)}
        />
      )}
      <p className="muted">{meaning}</p>
    </ToolPanel>
  );
}
