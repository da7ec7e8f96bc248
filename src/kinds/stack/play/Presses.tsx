import type { ReactElement } from 'react';
import { useWords } from '../../../kit/ui/dress.ts';
import type { MoveProps } from '../../../kit/ui/play-view.ts';
import type { StackLevel } from '../level.ts';
import type { StackMove, StackState } from '../types.ts';
import { controls } from './controls.ts';
import { pressesOf } from './press-list.ts';
import { words } from './words.ts';

export function Presses({
  level,
  state,
  move,
}: MoveProps<StackLevel, StackState, StackMove>): ReactElement[] {
  const say = useWords(words);
  return pressesOf(level, state, move).flatMap(([pressed, times], index) =>
    controls
      .filter(({ command }) => command === pressed)
      .map(({ word, icon: Icon }) => (
        <span key={index} className="stack-press">
          <Icon size={13} aria-hidden /> {say(word)}
          {times > 1 && ` ×${times}`}
        </span>
      )),
  );
}
