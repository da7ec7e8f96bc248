import { Eraser, EyeOff, Pin } from 'lucide-react';
import type { PointerEvent, ReactElement } from 'react';
import type { Action } from '../../../kit/ui/actions/action.ts';
import { ToolBar, ToolMenu, type Tool } from '../../../kit/ui/editor/ToolBar.tsx';
import { ArtIcon, TentArt, TreeArt } from '../play/art.tsx';
import { withAllCluesShown, withFollowingClues, withTypedClues } from './board-edits.ts';
import { BoardPanel } from './BoardPanel.tsx';
import {
  solutionOf,
  useTentsSettings,
  type TentsEditorProps,
  type Show,
  type ToolName,
} from './state.ts';

const tools: Tool<ToolName>[] = [
  {
    name: 'tree',
    label: 'Tree',
    key: '1',
    icon: (
      <ArtIcon size={18}>
        <TreeArt />
      </ArtIcon>
    ),
    advice: 'Click or drag in a tree. Drag it to move it, or off the board to remove it.',
  },
  {
    name: 'tent',
    label: 'Tent',
    key: '2',
    icon: (
      <ArtIcon size={18}>
        <TentArt />
      </ArtIcon>
    ),
    advice: 'Click or drag in a tent. Drag it to move it, or off the board to remove it.',
  },
  {
    name: 'pair',
    label: 'Pair',
    key: '3',
    icon: (
      <ArtIcon size={18}>
        <g transform="translate(-.1 0) scale(.85)">
          <TreeArt />
        </g>
        <g transform="translate(.3 .36) scale(.7)">
          <TentArt />
        </g>
      </ArtIcon>
    ),
    advice: 'Click for a tree with its tent, or drag towards the side where the tent goes.',
  },
  {
    name: 'clue',
    label: 'Clue',
    key: '4',
    icon: <EyeOff size={15} aria-hidden />,
    advice: 'Click a clue to hide it from the player, or to show it again.',
  },
  {
    name: 'give',
    label: 'Give',
    key: '5',
    icon: <Pin size={15} aria-hidden />,
    advice: 'Click a cell to give its tent or grass to the player, or to take it back.',
  },
  {
    name: 'erase',
    label: 'Erase',
    key: 'E',
    icon: <Eraser size={15} aria-hidden />,
    advice: 'Click or sweep to empty cells. The right button does this with any tool.',
  },
];

const clueAdvice = 'Type the clue. Space hides or shows it, and Enter goes to the next.';

interface TentsToolBarProps extends TentsEditorProps {
  isOnClue: boolean;
  onGrab(tool: ToolName, event: PointerEvent): void;
}

export function TentsToolBar({ isOnClue, onGrab, ...props }: TentsToolBarProps): ReactElement {
  const { tool, show } = useTentsSettings();
  const cluesFollow = props.level.editor?.cluesFollow ?? false;
  return (
    <ToolBar
      tools={tools}
      chosen={tool}
      advice={isOnClue ? clueAdvice : undefined}
      onChoose={(name) => useTentsSettings.setState({ tool: name })}
      onGrab={onGrab}
    >
      <BoardPanel {...props} />
      <ToolMenu label={cluesFollow ? 'Clues follow' : 'Clues typed'} actions={clueActions(props)} />
      <ToolMenu label="Tune" actions={tuneActions(props)} />
      <ToolMenu label="Show" actions={showActions(show)} />
    </ToolBar>
  );
}

function clueActions(props: TentsEditorProps): Action[] {
  const { level, commit } = props;
  const cluesFollow = level.editor?.cluesFollow ?? false;
  return [
    {
      id: 'clues.follow',
      label: 'Clues follow the tents',
      menu: 'Level',
      section: 3,
      checked: cluesFollow,
      run: () => commit('Let clues follow', withFollowingClues(level, solutionOf(props))),
    },
    {
      id: 'clues.typed',
      label: 'Clues are typed',
      menu: 'Level',
      section: 3,
      checked: !cluesFollow,
      run: () => commit('Type clues', withTypedClues(level)),
    },
    {
      id: 'clues.show',
      label: 'Show every clue',
      menu: 'Level',
      section: 4,
      enabled: [...level.rowClues, ...level.colClues].includes(null),
      run: () => commit('Show every clue', withAllCluesShown(level, solutionOf(props))),
    },
  ];
}

const tunings = [
  ['make-harder', 'Make harder'],
  ['make-easier', 'Make easier'],
  ['hide-needless-clues', 'Hide every clue that is not needed'],
];

function tuneActions({ rework }: TentsEditorProps): Action[] {
  return tunings.map(([task, label]) => ({
    id: `tune.${task}`,
    label,
    menu: 'Level',
    section: 5,
    run: () => rework(label, task),
  }));
}

const shows: [Show, string][] = [
  ['solution', 'Show the solution'],
  ['puzzle', 'Show what the player sees'],
  ['techniques', 'Show the hardest technique of each cell'],
];

function showActions(chosen: Show): Action[] {
  return shows.map(([show, label]) => ({
    id: `show.${show}`,
    label,
    menu: 'View',
    section: 5,
    checked: show === chosen,
    run: () => useTentsSettings.setState({ show }),
  }));
}
