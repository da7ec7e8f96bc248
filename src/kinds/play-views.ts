import type { PlayView } from '../kit/ui/play-view.ts';
import { usualPlayViewOf } from '../kit/ui/usual-play.ts';
import { fitPlay } from './fit/play/index.ts';
import { registry } from './index.ts';
import { stackPlay } from './stack/play/index.ts';
import { tentsPlay } from './tents/play/index.ts';

const own = new Map<string, PlayView>(
  Object.entries({
    tents: tentsPlay,
    fit: fitPlay,
    stack: stackPlay,
  }),
);

export const playViewNamed = (name: string): PlayView =>
  own.get(name) ?? usualPlayViewOf(registry.kindNamed(name));
