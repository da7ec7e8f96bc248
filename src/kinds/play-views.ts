import type { PlayView } from '../kit/ui/play-view.ts';
import { fitPlay } from './fit/play/index.ts';
import type { KindName } from './index.ts';
import { stackPlay } from './stack/play/index.ts';
import { tentsPlay } from './tents/play/index.ts';

export const playViews: Readonly<Record<string, PlayView>> = {
  tents: tentsPlay,
  fit: fitPlay,
  stack: stackPlay,
} satisfies Record<KindName, PlayView>;
