import { memoize } from 'es-toolkit';
import type { PuzzleKind } from '../kind.ts';
import { isGridKind } from '../rules/grid-kind.ts';
import { gridPlayViewOf } from './grid/play-view.ts';
import { picturePlayViewOf } from './PicturePlay.tsx';
import type { PlayView } from './play-view.ts';

/** How a kind is played that brings no view of its own. */
export const usualPlayViewOf: (kind: PuzzleKind) => PlayView = memoize((kind: PuzzleKind) =>
  isGridKind(kind) ? gridPlayViewOf(kind) : picturePlayViewOf(kind),
);
