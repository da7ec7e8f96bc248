import type { Contradiction } from '../../kit/analysis.ts';
import { counted } from '../../kit/words.ts';
import type { StackLevel } from './level.ts';
import { isSolved } from './moves.ts';
import type { StackState } from './types.ts';

export function faultsOf(level: StackLevel, state: StackState): Contradiction[] {
  const fault = (rule: string, name: string, text: string): Contradiction[] => [
    { rule, name, text, cells: [] },
  ];
  const { goal } = level;
  if (isSolved(level, state)) return [];
  if (state.isOver) return fault('game-over', 'Game Over', 'The stack has reached the top.');
  if (goal.type === 'clear' && state.lines > (goal.lines ?? Infinity)) {
    const text = `You have cleared ${counted(state.lines, 'line')}, and the goal allows only ${goal.lines}.`;
    return fault('too-many-lines', 'Too Many Lines', text);
  }
  if (state.active) return [];
  return fault('out-of-pieces', 'Out Of Pieces', 'No piece is left, and the goal is not met.');
}
