/** The kinds as a game's shell loads them: each only when a stage needs it, and its hints later still. */
import type { PuzzleKind } from '../kit/kind.ts';
import type { PlayView } from '../kit/ui/play-view.ts';
import type { KindName } from './index.ts';

interface LazyKind {
  load(): Promise<{ kind: PuzzleKind; view: PlayView }>;
  hints(): Promise<{ default: string }>;
}

const withUsualView = async (kind: PuzzleKind): ReturnType<LazyKind['load']> => ({
  kind,
  view: (await import('../kit/ui/usual-play.ts')).usualPlayViewOf(kind),
});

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
  akari: {
    load: async () => withUsualView((await import('./akari/index.ts')).akari),
    hints: () => import('virtual:hints/akari'),
  },
  starbattle: {
    load: async () => withUsualView((await import('./starbattle/index.ts')).starbattle),
    hints: () => import('virtual:hints/starbattle'),
  },
  nonogram: {
    load: async () => withUsualView((await import('./nonogram/index.ts')).nonogram),
    hints: () => import('virtual:hints/nonogram'),
  },
} satisfies Record<KindName, LazyKind>;
