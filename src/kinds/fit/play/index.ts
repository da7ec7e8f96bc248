import { nameWithin } from '../../../kit/ui/board/cells.ts';
import { playViewOf } from '../../../kit/ui/play-view.ts';
import { FitPlay } from './FitPlay.tsx';

export const fitPlay = playViewOf({
  Board: FitPlay,
  goal: () => 'Fill the board with the pieces.',
  controls:
    'Drag them, or pick one with comma and full stop, move it with the arrows and press Space.',
  keys: [
    [', .', 'Pick the previous or next piece'],
    ['Arrows', 'Move it'],
    ['Space', 'Put it down'],
    ['Delete', 'Send it back to its seat'],
    ['R M', 'Turn or flip it, where allowed'],
  ],
  nameCell: ({ rows, cols }, cell) => nameWithin(cell, rows, cols),
});
