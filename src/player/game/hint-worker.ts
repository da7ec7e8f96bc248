import type { Level } from '../../engine/level.ts';
import { advise } from '../../engine/playtest/advise.ts';

// What this throws reaches the page as the worker's error event.
self.onmessage = ({ data }: MessageEvent<{ level: Level; moves: unknown[] }>): void =>
  self.postMessage(advise(data.level, data.moves));
