import {
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  RotateCcw,
  RotateCw,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { TurnName } from '../../grid.ts';
import { runAction, type Action } from '../actions/action.ts';
import { IconButton } from '../controls/Button.tsx';

export const boardTurns: { turn: TurnName; label: string; keys: string; icon: LucideIcon }[] = [
  { turn: 'anticlockwise', label: 'Rotate anticlockwise', keys: 'Shift+R', icon: RotateCcw },
  { turn: 'clockwise', label: 'Rotate clockwise', keys: 'R', icon: RotateCw },
  {
    turn: 'left-right',
    label: 'Mirror left to right',
    keys: 'M',
    icon: CaretsToAxisDashedVertical,
  },
  {
    turn: 'top-bottom',
    label: 'Mirror top to bottom',
    keys: 'Shift+M',
    icon: CaretsToAxisDashedHorizontal,
  },
];

export function turnActions(run: (turn: TurnName, label: string) => unknown): Action[] {
  return boardTurns.map(({ turn, label, keys }) => ({
    id: `board.${turn}`,
    label,
    menu: 'Level',
    section: 2,
    keys: [keys],
    run: () => run(turn, label),
  }));
}

/** Buttons for the actions that turn the whole board, or the selected region. */
export function BoardTurns({ of = 'board' }: { of?: 'board' | 'region' }): ReactElement[] {
  return boardTurns.map(({ turn, label, icon }) => (
    <IconButton
      key={turn}
      icon={icon}
      label={label}
      action={`${of}.${turn}`}
      isFramed={of === 'board'}
      onPress={() => runAction(`${of}.${turn}`)}
    />
  ));
}
