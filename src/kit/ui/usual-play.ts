import { memoize } from 'es-toolkit';
import type { PuzzleKind } from '../kind.ts';
import { isGridKind } from '../rules/grid-kind.ts';
import type { SolverKind } from '../solver-kind.ts';
import { solverPlayViewOf } from './art/solver-view.tsx';
import { gridPlayViewOf } from './grid/play-view.ts';
import type { PlayView } from './play-view.ts';

/** How a kind is played that was made from a definition. */
export const usualPlayViewOf: (kind: PuzzleKind) => PlayView = memoize((kind: PuzzleKind) =>
  isGridKind(kind) ? gridPlayViewOf(kind) : solverPlayViewOf(kind as SolverKind),
);
