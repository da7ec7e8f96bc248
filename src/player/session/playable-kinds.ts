import { createContext, use } from 'react';
import type { Registry } from '../../core/registry.ts';
import type { PlayView } from '../../kit/ui/play-view.ts';

/** The kinds that a game or the designer's window can play. */
export interface PlayableKinds {
  registry: Registry;
  playViewNamed(name: string): PlayView;
}

export const PlayableKindsContext = createContext<PlayableKinds | null>(null);

export function usePlayableKinds(): PlayableKinds {
  const kinds = use(PlayableKindsContext);
  if (!kinds) throw new Error('Nothing can be played outside a PlayableKindsContext.');
  return kinds;
}
