import { useMemo } from 'react';
import type { MoveEvent } from '../../core/playtest/run.ts';
import type { Level } from '../../kit/level.ts';
import { usePlayableKinds } from './playable-kinds.ts';

/** A move always follows the same moves, so its position is worked out once, also through undo. */
const positions = new WeakMap<MoveEvent, unknown>();

/** The position after the moves. */
export function usePosition(level: Level, moves: readonly MoveEvent[]): unknown {
  const kind = usePlayableKinds().registry.kindNamed(level.kind);
  const start = useMemo(() => kind.start(level), [kind, level]);
  return useMemo(() => {
    const known = moves.findLastIndex((event) => positions.has(event));
    let state = known < 0 ? start : positions.get(moves[known]);
    for (const event of moves.slice(known + 1)) {
      positions.set(event, (state = kind.apply(level, state, event.move)));
    }
    return state;
  }, [kind, level, moves, start]);
}
