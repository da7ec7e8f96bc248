import { advise } from '../../core/playtest/advise.ts';
import { registry } from '../../kinds/index.ts';
import type { Level } from '../../kit/level.ts';

// What this throws reaches the page as the worker's error event.
self.onmessage = ({ data }: MessageEvent<{ level: Level; moves: unknown[] }>): void =>
  self.postMessage(advise(registry, data.level, data.moves));
