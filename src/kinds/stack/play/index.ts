import { nameWithin } from '../../../kit/ui/board/cells.ts';
import { playViewOf } from '../../../kit/ui/play-view.ts';
import { capitalised } from '../../../kit/words.ts';
import { describeGoal } from '../goal.ts';
import { matrixHeight, matrixWidth } from '../pieces.ts';
import { rulePhrases, rulesOf } from '../rules.ts';
import { StackPlay } from './StackPlay.tsx';

export const stackPlay = playViewOf({
  Board: StackPlay,
  goal: (level) =>
    [describeGoal(level), ...rulePhrases(rulesOf(level)).map(capitalised)]
      .map((phrase) => `${phrase}.`)
      .join(' '),
  controls: 'Arrows move, Z and X turn, Space drops and C holds. Nothing falls by itself.',
  keys: [
    ['← → ↓', 'Move the piece'],
    ['Z', 'Turn left'],
    ['X ↑', 'Turn right'],
    ['A', 'Turn right round, where allowed'],
    ['R', 'Put the piece back on top'],
    ['Space', 'Drop'],
    ['C', 'Hold'],
  ],
  // Rows count up from the floor.
  nameCell: (_, [row, column]) =>
    nameWithin([matrixHeight - 1 - row, column], matrixHeight, matrixWidth),
});
