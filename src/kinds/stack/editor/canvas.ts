import { lockOf } from '../../../kit/design/locks.ts';
import type { Canvas } from '../../../kit/ui/editor/canvas.ts';
import { fieldOf, matrixOf, type StackLevel } from '../level.ts';
import { matrixHeight, matrixWidth, mirroredLetters } from '../pieces.ts';
import { slot, slotCorner, topRowFor } from '../play/layout.ts';

export const canvas: Canvas<StackLevel> = {
  blank: '_',
  extent: 'floor',
  tilesOf: ({ field }) => matrixOf(field).map((row) => [...row]),
  withTiles: (level, tiles) => ({ ...level, field: fieldOf(tiles.map((row) => row.join(''))) }),
  shownOf({ field }) {
    const top = topRowFor(field.length);
    return { top, left: 0, width: matrixWidth, height: matrixHeight - top };
  },
  mirrored: mirroredLetters,
  lockablesOf: ({ field, queue }, cells) => [
    // The gaps of a field are as much its drawing as its blocks.
    ...cells.map((cell) => ({ ...cell, isDrawn: cell.area.y >= matrixHeight - field.length })),
    ...[...queue].map((_, index) => ({
      lock: lockOf('queue', index),
      area: { ...slotCorner(topRowFor(field.length), index), ...slot },
      isDrawn: true,
    })),
  ],
};
