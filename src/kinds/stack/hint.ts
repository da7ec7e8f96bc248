import { areaAround } from '../../kit/cell.ts';
import { unattended, type Control } from '../../kit/control.ts';
import type { Hint } from '../../kit/kind.ts';
import { counted } from '../../kit/words.ts';
import type { StackLevel } from './level.ts';
import { placeOf } from './matrix.ts';
import { apply, isSolved } from './moves.ts';
import { suggestionFor, type Suggestion } from './outlook.ts';
import { matrixHeight, matrixWidth } from './pieces.ts';
import type { StackMove, StackState } from './types.ts';

/** Plays one piece towards the goal. `null` once it is solved, or when no solution is found. */
export function hint(
  level: StackLevel,
  state: StackState,
  control: Control = unattended,
): Hint<StackMove> | null {
  if (isSolved(level, state)) return null;
  const suggestion = suggestionFor(level, state, control);
  if (typeof suggestion === 'string') return null;
  const { move, text, cells } = suggestion;
  const area = areaAround(cells, matrixHeight, matrixWidth);
  const look = { text: `Look at ${placeOf(area)}.`, cells: area };
  return { move, text, cells, look, reason: reasonFor(level, state, suggestion) };
}

function reasonFor(
  level: StackLevel,
  state: StackState,
  { move, needs }: Suggestion,
): Hint['reason'] {
  const lines = apply(level, state, move).lines - state.lines;
  const gain =
    lines > 0
      ? `One piece can clear ${counted(lines, 'line')} here.`
      : 'One piece can lie here so that those to come still reach the goal.';
  const reason = (name: string, how: string): Hint['reason'] => ({ name, text: `${gain} ${how}` });
  if (needs.includes('hold'))
    return reason('Hold', `It is not the ${state.active?.piece} in play.`);
  if (needs.includes('kick')) return reason('Kick', 'It gets there by turning against the stack.');
  if (needs.includes('tuck')) return reason('Tuck', 'It has to be lowered first, then moved in.');
  return reason(lines > 0 ? 'Clear Lines' : 'Leave Room', 'It is the piece in play.');
}
