import { nameWithin } from '../../../kit/ui/board/cells.ts';
import { playViewOf } from '../../../kit/ui/play-view.ts';
import type { FitLevel } from '../level.ts';
import { FitPlay } from './FitPlay.tsx';
import { words } from './words.ts';

const level: FitLevel = {
  ...{ kind: 'fit', rows: 2, cols: 3 },
  pieces: [
    { id: 'A', shape: ['##', '##'], home: [0, 0], seat: [2.3, -0.2] },
    { id: 'B', shape: ['#', '#'], home: [0, 2], seat: [2.3, 2.2] },
  ],
};

export const fitPlay = playViewOf({
  Board: FitPlay,
  words,
  examples: [
    { word: 'fit.rule.pieces', level, moves: [] },
    {
      word: 'fit.rule.whole',
      level,
      moves: [
        { piece: 'A', at: [0, 0] },
        { piece: 'B', at: [0, 2] },
      ],
    },
    { word: 'fit.rule.pocket', level, moves: [{ piece: 'B', at: [0, 1] }] },
  ],
  keys: [
    [', .', 'Pick the previous or next piece'],
    ['Arrows', 'Move it'],
    ['Space', 'Put it down'],
    ['Delete', 'Send it back to its seat'],
    ['R M', 'Turn or flip it, where allowed'],
  ],
  nameCell: ({ rows, cols }, cell) => nameWithin(cell, rows, cols),
});
