/** The kinds as a game's shell loads them: each only when a stage needs it, and its hints later still. */
import type { PuzzleKind } from '../kit/kind.ts';
import type { PlayView } from '../kit/ui/play-view.ts';
import type { KindName } from './index.ts';

interface LazyKind {
  load(): Promise<{ kind: PuzzleKind; view: PlayView }>;
  hints(): Promise<{ default: string }>;
}

export const lazyKinds: Readonly<Record<string, LazyKind>> = {
  tents: {
    load: async () => ({
      kind: (await import('./tents/index.ts')).tents,
      view: (await import('./tents/play/index.ts')).tentsPlay,
    }),
    hints: () => import('virtual:hints/tents'),
  },
  fit: {
    load: async () => ({
      kind: (await import('./fit/index.ts')).fit,
      view: (await import('./fit/play/index.ts')).fitPlay,
    }),
    hints: () => import('virtual:hints/fit'),
  },
  stack: {
    load: async () => ({
      kind: (await import('./stack/index.ts')).stack,
      view: (await import('./stack/play/index.ts')).stackPlay,
    }),
    hints: () => import('virtual:hints/stack'),
  },
} satisfies Record<KindName, LazyKind>;
