import { ArrowDown, ArrowDownToLine, ArrowLeft, ArrowRight, ArrowUpToLine } from 'lucide-react';
import { RefreshCw, Repeat2, RotateCcw, RotateCw, type LucideIcon } from 'lucide-react';
import { fieldOf, type StackLevel } from '../level.ts';
import { rulesOf } from '../rules.ts';
import type { StackState } from '../types.ts';
import { topRowFor } from './layout.ts';
import type { StackWord } from './words.ts';

export interface Control {
  /** A key of a move, or `lift`. */
  command: string;
  word: StackWord;
  icon: LucideIcon;
  shortcut?: string;
  keys: string[];
}

export const controls: Control[] = [
  { command: 'h', word: 'stack.hold', icon: Repeat2, shortcut: 'C', keys: ['c'] },
  {
    command: 'lift',
    word: 'stack.top',
    icon: ArrowUpToLine,
    shortcut: 'R',
    keys: ['r', 'Backspace'],
  },
  { command: 'f', word: 'stack.halfTurn', icon: RefreshCw, shortcut: 'A', keys: ['a'] },
  { command: '(', word: 'stack.turnLeft', icon: RotateCcw, shortcut: 'Z', keys: ['z'] },
  { command: ')', word: 'stack.turnRight', icon: RotateCw, shortcut: 'X', keys: ['x', 'ArrowUp'] },
  { command: '<', word: 'stack.left', icon: ArrowLeft, keys: ['ArrowLeft'] },
  { command: '>', word: 'stack.right', icon: ArrowRight, keys: ['ArrowRight'] },
  { command: 'v', word: 'stack.down', icon: ArrowDown, keys: ['ArrowDown'] },
  { command: 'V', word: 'stack.drop', icon: ArrowDownToLine, keys: [' ', 'Enter'] },
];

export function controlsOf(level: StackLevel): Control[] {
  const { halfTurn, softDrop } = rulesOf(level);
  const barred = [!level.hold && 'h', !halfTurn && 'f', !softDrop && 'v'];
  return controls.filter(({ command }) => !barred.includes(command));
}

/** The first row drawn, and how far a piece is lowered unseen, since nothing stands in the rows above it. */
export function skyOf(level: StackLevel, state: StackState): { top: number; hidden: number } {
  const top = topRowFor(Math.max(level.field.length, fieldOf(state.matrix).length));
  return { top, hidden: top === 0 ? 0 : top + 1 };
}
