/** What each goal means, and what it is called. */
import { counted } from '../../kit/words.ts';
import type { StackLevel } from './level.ts';
import { isEmpty, type Matrix } from './matrix.ts';
import { spinName, type Spin } from './spin.ts';

export type Goal = StackLevel['goal'];

/** How a game stands after a lock, once its full rows are gone. */
export interface Standing {
  matrix: Matrix;
  lines: number;
  /** How many pieces in a row have each cleared a line. */
  combo: number;
  /** What the last piece did. */
  last: { spin: Spin | null; lines: number };
}

export function meets(goal: Goal, { matrix, lines, combo, last }: Standing): boolean {
  switch (goal.type) {
    case 'clear':
      return isEmpty(matrix) && lines === (goal.lines ?? lines);
    case 'lines':
      return lines >= goal.lines;
    case 'spin':
      return last.spin === (goal.mini ? 'mini' : 'regular') && last.lines === goal.lines;
    case 'combo':
      return combo >= goal.clears;
    case 'dig':
      return !matrix.some((row) => row.includes('X'));
  }
}

/** An order to the player, with no full stop. */
export function describeGoal({ goal, useAll }: Pick<StackLevel, 'goal' | 'useAll'>): string {
  return orderFor(goal) + (useAll ? ', with the last piece' : '');
}

function orderFor(goal: Goal): string {
  switch (goal.type) {
    case 'clear':
      return `Clear every block${goal.lines ? ` in ${counted(goal.lines, 'line')}` : ''}`;
    case 'lines':
      return `Clear ${counted(goal.lines, 'line')}`;
    case 'spin':
      return `Make a ${spinName(goal)}${goal.lines === 0 ? ' that clears no line' : ''}`;
    case 'combo':
      return `Clear a line with ${goal.clears === 1 ? 'one piece' : `each of ${goal.clears} pieces in a row`}`;
    case 'dig':
      return 'Clear every grey block';
  }
}

/** The goal's own fields, each in one form. */
export function plainGoal(goal: Goal): Goal {
  if (goal.type === 'spin') return { type: 'spin', lines: goal.lines, mini: goal.mini ?? false };
  if (goal.type === 'combo') return { type: 'combo', clears: goal.clears };
  return goal.type === 'dig' ? { type: 'dig' } : ({ type: goal.type, lines: goal.lines } as Goal);
}
