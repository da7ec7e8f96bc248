import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowRight,
  ArrowUpToLine,
  RefreshCw,
  Repeat2,
} from 'lucide-react';
import { RotateCcw, RotateCw, type LucideIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { keepFocus } from '../../../kit/ui/board/BoardPane.tsx';
import type { KeyPress } from '../../../kit/ui/board/keys.ts';
import { PlayPane } from '../../../kit/ui/board/PlayPane.tsx';
import { type PlayBoardProps } from '../../../kit/ui/play-view.ts';
import { capitalised, counted } from '../../../kit/words.ts';
import { fieldOf, type StackLevel } from '../level.ts';
import { drop } from '../matrix.ts';
import { apply } from '../moves.ts';
import { cellsOf } from '../pieces.ts';
import { rulesOf } from '../rules.ts';
import { spinName } from '../spin.ts';
import type { StackMove, StackState } from '../types.ts';
import { Blocks } from './Blocks.tsx';
import { boardBounds, topRowFor } from './layout.ts';
import { StackBoard } from './StackBoard.tsx';

const controls: { command: string; label: string; icon: LucideIcon; keys: string[] }[] = [
  { command: 'h', label: 'Hold (C)', icon: Repeat2, keys: ['c'] },
  { command: '(', label: 'Turn left (Z)', icon: RotateCcw, keys: ['z'] },
  { command: ')', label: 'Turn right (X or Up)', icon: RotateCw, keys: ['x', 'ArrowUp'] },
  { command: 'f', label: 'Half turn (A)', icon: RefreshCw, keys: ['a'] },
  { command: '<', label: 'Left', icon: ArrowLeft, keys: ['ArrowLeft'] },
  { command: '>', label: 'Right', icon: ArrowRight, keys: ['ArrowRight'] },
  { command: 'v', label: 'Down', icon: ArrowDown, keys: ['ArrowDown'] },
  { command: 'lift', label: 'Back to the top (R)', icon: ArrowUpToLine, keys: ['r', 'Backspace'] },
  { command: 'V', label: 'Drop (Space)', icon: ArrowDownToLine, keys: [' ', 'Enter'] },
];

export function StackPlay({
  level,
  state,
  onMove,
}: PlayBoardProps<StackLevel, StackState, StackMove>): ReactElement {
  // A move is a whole piece, or a hold, so that undo takes back as much as a player would want.
  const [pressed, setPressed] = useState({ of: state, keys: '' });
  const top = topRowFor(Math.max(level.field.length, fieldOf(state.matrix).length));
  // Nothing stands in the rows that are not drawn, so the piece is lowered through them unseen.
  const { halfTurn, softDrop } = rulesOf(level);
  const hidden = top === 0 ? 0 : top + 1;
  const steered = (pressed.of === state && pressed.keys) || 'v'.repeat(softDrop ? hidden : 0);
  const moved = apply(level, state, { keys: steered }).active;
  const active = moved && { ...moved, row: moved.row + (softDrop ? 0 : hidden) };
  const landed = moved && drop(state.matrix, moved);
  const barred = [!level.hold && 'h', !halfTurn && 'f', !softDrop && 'v'];
  const allowed = controls.filter(({ command }) => !barred.includes(command));

  function press(command: string): void {
    if (command === 'lift') setPressed({ of: state, keys: '' });
    else if (command === 'h' || command === 'V') {
      setPressed({ of: state, keys: '' });
      onMove?.({ keys: command === 'h' ? command : steered + command });
    } else setPressed({ of: state, keys: steered + command });
  }

  function onKey({ key }: KeyPress): boolean {
    const control = allowed.find(({ keys }) => keys.includes(key));
    if (control) press(control.command);
    return control !== undefined;
  }

  return (
    <>
      <PlayPane
        label="Stack board"
        bounds={boardBounds(top, level.queue.length)}
        announcement={
          active
            ? `${active.piece} at column ${Math.min(...cellsOf(active).map(([, column]) => column)) + 1}`
            : ''
        }
        onKey={onMove && onKey}
      >
        <StackBoard
          matrix={state.matrix}
          top={top}
          queue={state.queue}
          held={level.hold || level.held ? state.held : undefined}
        >
          {onMove && landed && (
            <Blocks className="ghost" letter={landed.piece} cells={cellsOf(landed)} />
          )}
          {onMove && active && (
            <Blocks className="falling" letter={active.piece} cells={cellsOf(active)} />
          )}
        </StackBoard>
      </PlayPane>
      <div className="play-tools" onMouseDown={keepFocus}>
        {onMove &&
          allowed.map(({ command, label, icon: Icon }) => (
            <button
              key={command}
              className="button icon"
              aria-label={label}
              title={label}
              onClick={() => press(command)}
            >
              <Icon size={16} aria-hidden />
            </button>
          ))}
        <span className="muted">
          {level.goal.type === 'combo'
            ? `Combo ${state.combo} of ${level.goal.clears}`
            : `${counted(state.lines, 'line')} cleared`}
          {state.last.spin &&
            `. ${capitalised(spinName(state.last.spin === 'mini', state.last.lines))}!`}
        </span>
      </div>
    </>
  );
}
