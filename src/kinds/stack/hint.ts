import { areaAround } from '../../kit/cell.ts';
import { unattended, type Control } from '../../kit/control.ts';
import type { Hint } from '../../kit/kind.ts';
import { capitalised, counted } from '../../kit/words.ts';
import type { StackLevel } from './level.ts';
import { isSolved } from './moves.ts';
import { suggestionFor } from './outlook.ts';
import { matrixHeight, matrixWidth } from './pieces.ts';
import { lastSpinOf } from './spin.ts';
import type { StackMove, StackState } from './types.ts';
import { describePlacement, type Played } from './walk.ts';

/** Plays one piece towards the goal. `null` once it is solved, or when no solution is found. */
export function hint(
  level: StackLevel,
  state: StackState,
  control: Control = unattended,
): Hint<StackMove> | null {
  if (isSolved(level, state)) return null;
  const suggestion = suggestionFor(level, state, control);
  if (typeof suggestion === 'string') return null;
  const { move, cells } = suggestion;
  const text = describePlacement(suggestion);
  const area = areaAround(cells, matrixHeight, matrixWidth);
  const look = { text: 'Look at the marked area.', cells: area };
  return { move, text, cells, look, reason: reasonFor(suggestion) };
}

function reasonFor(played: Played): Hint['reason'] {
  const { needs, before: state, clears } = played;
  const [lines, spin] = [clears.length, lastSpinOf(played.after)];
  const gain =
    lines > 0
      ? `One piece can clear ${counted(lines, 'line')} here.`
      : 'One piece can lie here so that those to come still reach the goal.';
  const reason = (name: string, how: string): Hint['reason'] => ({ name, text: `${gain} ${how}` });
  if (needs.includes('hold'))
    return reason('Hold', `It is not the ${state.active?.piece} in play.`);
  if (spin)
    return reason(
      capitalised(spin),
      'It has to be lowered first, and its last move must be a turn.',
    );
  if (needs.includes('half-turn'))
    return reason('Half Turn', 'It gets there only by turning right round in one move.');
  if (needs.includes('kick')) return reason('Kick', 'It gets there by turning against the stack.');
  if (needs.includes('tuck')) return reason('Tuck', 'It has to be lowered first, then moved in.');
  return reason(lines > 0 ? 'Clear Lines' : 'Leave Room', 'It is the piece in play.');
}
