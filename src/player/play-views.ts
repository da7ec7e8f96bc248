import { fitPlay } from './fit/FitPlay.tsx';
import type { PlayView } from './play-view.ts';
import { stackPlay } from './stack/StackPlay.tsx';
import { tentsPlay } from './tents/TentsPlay.tsx';

export const playViews: Readonly<Record<string, PlayView>> = {
  tents: tentsPlay,
  fit: fitPlay,
  stack: stackPlay,
};
