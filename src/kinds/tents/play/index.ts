import { nameWithin } from '../../../kit/ui/board/cells.ts';
import { playViewOf } from '../../../kit/ui/play-view.ts';
import { TentsPlay } from './TentsPlay.tsx';

export const tentsPlay = playViewOf({
  Board: TentsPlay,
  goal: () => 'Give each tree a tent beside it. Tents never touch, and the numbers count them.',
  controls: 'Click for a tent, sweep or right-click for grass, and drag from a tree to link it.',
  keys: [
    ['Arrows', 'Move the cursor'],
    ['T', 'Tent'],
    ['G', 'Grass'],
    ['Space', 'Mark the cell, or tick off the clue'],
    ['Shift Arrows', 'Link a pair, or sweep grass'],
    ['A', 'Fill plain grass'],
  ],
  nameCell: ({ grid }, cell) => nameWithin(cell, grid.length, grid[0].length),
});
