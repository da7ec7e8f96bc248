import { nameWithin } from '../../../kit/ui/board/cells.ts';
import { playViewOf } from '../../../kit/ui/play-view.ts';
import { counted } from '../../../kit/words.ts';
import { matrixHeight, matrixWidth } from '../pieces.ts';
import { StackPlay } from './StackPlay.tsx';

export const stackPlay = playViewOf({
  Board: StackPlay,
  goal({ goal: { type, lines } }) {
    if (lines === undefined) return 'Clear every block.';
    return type === 'lines'
      ? `Clear ${counted(lines, 'line')}.`
      : `Clear every block in ${counted(lines, 'line')}.`;
  },
  controls: 'Arrows move, Z and X turn, Space drops and C holds. Nothing falls by itself.',
  keys: [
    ['← → ↓', 'Move the piece'],
    ['Z', 'Turn left'],
    ['X ↑', 'Turn right'],
    ['Space', 'Drop'],
    ['C', 'Hold'],
  ],
  // Rows count up from the floor.
  nameCell: (_, [row, column]) =>
    nameWithin([matrixHeight - 1 - row, column], matrixHeight, matrixWidth),
});
