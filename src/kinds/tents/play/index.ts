import { nameWithin } from '../../../kit/ui/board/cells.ts';
import { playViewOf, type Example } from '../../../kit/ui/play-view.ts';
import type { TentsLevel } from '../level.ts';
import type { TentsMove } from '../types.ts';
import { TentsPlay } from './TentsPlay.tsx';
import { words } from './words.ts';

type Clues = TentsLevel['rowClues'];
const noClues = [null, null, null];

function example(
  word: keyof typeof words,
  grid: string[],
  rowClues: Clues = noClues,
  colClues: Clues = noClues,
): Example<TentsLevel, TentsMove> {
  return { word, level: { kind: 'tents', grid, rowClues, colClues }, moves: [] };
}

export const tentsPlay = playViewOf({
  Board: TentsPlay,
  words,
  artwork: ['tents.tree', 'tents.tent'],
  examples: [
    example('tents.rule.beside', ['XXX', 'RTX', 'XXX']),
    example('tents.rule.apart', ['RTX', 'XXT', 'XXR']),
    example('tents.rule.count', ['TRT', 'XXR', 'RTX'], [2, 0, 1], [1, 1, 1]),
  ],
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
