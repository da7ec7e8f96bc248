import type { StackLevel } from '../level.ts';
import { apply } from '../moves.ts';
import { rulesOf } from '../rules.ts';
import type { StackMove, StackState } from '../types.ts';
import { skyOf } from './controls.ts';

/**
 * A move as the buttons that make it, each with how often it is pressed. On screen a piece starts
 * lower than it spawns, so as many presses of Down are spared.
 */
export function pressesOf(
  level: StackLevel,
  state: StackState,
  { keys }: StackMove,
): [command: string, times: number][] {
  const lowered = 'v'.repeat(rulesOf(level).softDrop ? skyOf(level, state).hidden : 0);
  const outcomeOf = (made: string): string => JSON.stringify(apply(level, state, { keys: made }));
  let spared = keys;
  for (const down of lowered) spared = spared.replace(down, '');
  const isSame = outcomeOf(spared.replace(/^h?/, `$&${lowered}`)) === outcomeOf(keys);
  return ((isSame ? spared : keys).match(/(.)\1*/g) ?? []).map((run) => [run[0], run.length]);
}
