import { Fragment, useRef, useState, type ReactElement } from 'react';
import { keepFocus } from '../../../kit/ui/board/BoardPane.tsx';
import type { KeyPress } from '../../../kit/ui/board/keys.ts';
import { PlayPane } from '../../../kit/ui/board/PlayPane.tsx';
import { ToolButton } from '../../../kit/ui/board/ToolButton.tsx';
import { useWords } from '../../../kit/ui/dress.ts';
import { type PlayBoardProps } from '../../../kit/ui/play-view.ts';
import { capitalised } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import { drop } from '../matrix.ts';
import { apply } from '../moves.ts';
import { cellsOf } from '../pieces.ts';
import { rulesOf } from '../rules.ts';
import type { StackMove, StackState } from '../types.ts';
import { Blocks } from './Blocks.tsx';
import { controlsOf, skyOf } from './controls.ts';
import { boardBounds } from './layout.ts';
import { StackBoard } from './StackBoard.tsx';
import { followSwipe } from './swipes.ts';
import { spinSaid, words } from './words.ts';

export function StackPlay({
  level,
  state,
  advised,
  onMove,
}: PlayBoardProps<StackLevel, StackState, StackMove>): ReactElement {
  const say = useWords(words);
  // A move is a whole piece, or a hold, so that undo takes back as much as a player would want.
  // A hint's presses start from the top, so the piece goes back there when one is shown.
  const [pressed, setPressed] = useState({ of: state, advised, keys: '' });
  // One swipe may press several times between two renders.
  const latest = useRef(pressed);
  const { top, hidden } = skyOf(level, state);
  const { softDrop } = rulesOf(level);
  const keysIn = (made: typeof pressed): string =>
    (made.of === state && (!advised || made.advised === advised) && made.keys) ||
    'v'.repeat(softDrop ? hidden : 0);
  const moved = apply(level, state, { keys: keysIn(pressed) }).active;
  const active = moved && { ...moved, row: moved.row + (softDrop ? 0 : hidden) };
  const landed = moved && drop(state.matrix, moved);
  const allowed = controlsOf(level);

  function press(command: string): void {
    if (!allowed.some((control) => control.command === command)) return;
    const keys = keysIn(latest.current) + command;
    setPressed(
      (latest.current = {
        of: state,
        advised,
        keys: ['lift', 'h', 'V'].includes(command) ? '' : keys,
      }),
    );
    if (command === 'h' || command === 'V') onMove?.({ keys: command === 'h' ? command : keys });
  }

  function onKey({ key }: KeyPress): boolean {
    const control = allowed.find(({ keys }) => keys.includes(key));
    if (control) press(control.command);
    return control !== undefined;
  }

  const column = active && Math.min(...cellsOf(active).map((cell) => cell[1])) + 1;
  const { spin, lines } = state.last;
  const shown = onMove && active;
  return (
    <>
      <PlayPane
        label={say('stack.board')}
        bounds={boardBounds(top, level.queue.length)}
        announcement={active && column ? say('stack.place', { piece: active.piece, column }) : ''}
        onPress={onMove && ((event, at, toCells) => followSwipe(event, at, toCells, press))}
        onKey={onMove && onKey}
      >
        <StackBoard
          matrix={state.matrix}
          top={top}
          queue={state.queue}
          held={level.hold || level.held ? state.held : undefined}
        >
          {shown && landed && (
            <Blocks className="ghost" letter={landed.piece} cells={cellsOf(landed)} />
          )}
          {(shown || advised) && active && (
            <Blocks className="falling" letter={active.piece} cells={cellsOf(active)} />
          )}
        </StackBoard>
      </PlayPane>
      <div className="play-tools" onMouseDown={keepFocus}>
        {onMove &&
          allowed.map(({ command, word, shortcut, icon: Icon }) => (
            <Fragment key={command}>
              {command === '<' && <i className="play-break" />}
              <ToolButton
                icon={<Icon size={16} aria-hidden />}
                shortcut={shortcut}
                onClick={() => press(command)}
              >
                {say(word)}
              </ToolButton>
            </Fragment>
          ))}
        <span className="muted play-count">
          {level.goal.type === 'combo'
            ? say('stack.combo', { done: state.combo, count: level.goal.clears })
            : say('stack.lines', { count: state.lines })}
          {spin && `. ${capitalised(spinSaid(say, spin === 'mini', lines))}!`}
        </span>
      </div>
    </>
  );
}
