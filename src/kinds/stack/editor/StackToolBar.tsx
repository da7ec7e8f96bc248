import { Eraser, ListOrdered, Paintbrush, Puzzle } from 'lucide-react';
import type { ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useActions, type Action } from '../../../kit/ui/actions/action.ts';
import { ToolBar, ToolMenu, type Tool } from '../../../kit/ui/editor/ToolBar.tsx';
import type { StackLevel } from '../level.ts';
import { lowered, mirrored, raised } from './board-edits.ts';
import { GoalPanel } from './GoalPanel.tsx';
import { RulesPanel } from './RulesPanel.tsx';
import { showDrawer, useStackSettings, type StackEditorProps, type ToolName } from './state.ts';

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
    advice: 'Sweep over cells, or click in the queue. The right button always erases.',
  },
];

const drawers = [
  ['solutions', 'Solutions', 'Browse the solutions'],
  ['queues', 'Queues', 'Queue explorer'],
] as const;

export function StackToolBar({
  onRecord,
  ...props
}: StackEditorProps & { onRecord(): void }): ReactElement {
  const { level, commit } = props;
  const { tool, showsSolution, drawer } = useStackSettings();
  const toggleHold = (): void => commit('Switch hold', { ...level, hold: !level.hold });
  const toggle = (name: typeof drawer): void => showDrawer(drawer === name ? null : name);
  const inMenu = { menu: 'Level', section: 4 } as const;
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
    ...drawers.map(([name, , label]) => ({
      id: `stack.${name}`,
      label,
      checked: drawer === name,
      run: () => toggle(name),
      ...inMenu,
    })),
    { id: 'stack.record', label: 'Play the intended solution', run: onRecord, ...inMenu },
    {
      id: 'stack.unique',
      label: 'Require one solution',
      checked: level.mustBeUnique ?? false,
      run: () =>
        commit('Require one solution', {
          ...level,
          mustBeUnique: !level.mustBeUnique || undefined,
        }),
      ...inMenu,
    },
    {
      id: 'stack.unintend',
      label: 'Forget the intended solution',
      enabled: level.intendedSolution !== undefined,
      run: () => commit('Forget the intended solution', { ...level, intendedSolution: undefined }),
      ...inMenu,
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
      <RulesPanel {...props} />
      {drawers.map(([name, label]) => (
        <ToggleButton
          key={name}
          className="tool"
          isSelected={drawer === name}
          onChange={() => toggle(name)}
        >
          {label}
        </ToggleButton>
      ))}
      <ToolMenu label="Board" actions={boardActions} />
    </ToolBar>
  );
}
