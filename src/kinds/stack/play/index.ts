import { nameWithin } from '../../../kit/ui/board/cells.ts';
import { playViewOf } from '../../../kit/ui/play-view.ts';
import type { Cell } from '../../../kit/cell.ts';
import { gapsIn } from '../demand.ts';
import type { StackLevel } from '../level.ts';
import { apply, cellsChanged } from '../moves.ts';
import { matrixHeight, matrixWidth } from '../pieces.ts';
import { Presses } from './Presses.tsx';
import { StackPlay } from './StackPlay.tsx';
import { goalSaid, words } from './words.ts';

const level: StackLevel = {
  kind: 'stack',
  field: ['XXX___XXX_', 'XXXX_XXXXX'],
  queue: 'T',
  hold: false,
  goal: { type: 'lines', lines: 1 },
};
const move = { keys: '))V' };

export const stackPlay = playViewOf({
  Board: StackPlay,
  Move: Presses,
  words,
  goalOf: goalSaid,
  examples: [
    { word: 'stack.rule.steer', level, moves: [], advised: move },
    { word: 'stack.rule.lines', level, moves: [move] },
  ],
  clearedBy(played, state, made) {
    if (apply(played, state, made).lines === state.lines) return [];
    const added = cellsChanged(played, state, made);
    return state.matrix.flatMap((letters, row) => {
      const isFull = gapsIn(letters) === added.filter((cell) => cell[0] === row).length;
      return isFull ? [...letters].map((_, column): Cell => [row, column]) : [];
    });
  },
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
